import { useBrowser } from '../support';
import { FIFTEEN, GAMES, freezeTime, passTime, whileHidden } from './games';

const site = useBrowser();

async function openFrozen(markup) {
  const game = await site.openGame(markup);
  await freezeTime(game.page);
  return game;
}

async function elapsedAfter(game, milliseconds) {
  await passTime(game.page, milliseconds);
  return (await game.getState()).elapsed;
}

test.each(GAMES)('the clock of $tag runs from the first move to the win', async (kind) => {
  const game = await openFrozen(kind.nearWin());
  expect(await elapsedAfter(game, 5000)).toBe(0);
  await game.play(kind.moves[0]);
  expect(await elapsedAfter(game, 65_000)).toBe(65_000);
  await game.until((element) =>
    element.shadowRoot.querySelector('[part~=status]').textContent.includes('1:05'),
  );
  await game.play(kind.moves[1]);
  expect(await elapsedAfter(game, 5000)).toBe(65_000);
  await game.restart();
  expect(await elapsedAfter(game, 5000)).toBe(0);
});

test('it pauses while the page is hidden', async () => {
  const game = await openFrozen(FIFTEEN.nearWin());
  await game.play('L');
  await passTime(game.page, 1000);
  await whileHidden(game.page, () => passTime(game.page, 60_000));
  expect(await elapsedAfter(game, 500)).toBe(1500);
});

test('it pauses while the element is out of the page', async () => {
  const game = await openFrozen(FIFTEEN.nearWin());
  await game.play('L');
  await game.evaluate((element) => (window.kept = element).remove());
  await passTime(game.page, 60_000);
  await game.page.evaluate(() => document.body.append(window.kept));
  expect(await elapsedAfter(game, 500)).toBe(500);
});
