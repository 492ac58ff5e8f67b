import { gameOn, useBrowser } from '../support';
import { openDemo } from './support';

const site = useBrowser();

/** One section's game, and a way to read what the section says of it. */
async function openSection(id) {
  const page = await openDemo(site, 'spider-rules.html');
  await page.$eval(`#${id}`, (section) => section.scrollIntoView());
  const read = (selector) => page.$eval(`#${id} ${selector}`, (element) => element.textContent);
  return { game: gameOn(page, `#${id} spider-marne`), read };
}

test.each(['bonus', 'no-bonus'])('%s: one move wins the score announced', async (id) => {
  const { game, read } = await openSection(id);
  await game.play('2-1');
  const score = Number(await read('strong'));
  expect(await game.getState()).toMatchObject({ status: 'won', score });
});

test('only the special rule wins', async () => {
  const { game, read } = await openSection('special-rule');
  const piles = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  const others = ['deal', ...piles.flatMap((from) => piles.map((to) => `${from}-${to}`))];
  const outcomes = await game.evaluate(
    (element, actions) => Promise.allSettled(actions.map((action) => element.play(action))),
    others,
  );
  expect(outcomes.filter(({ status }) => status === 'fulfilled')).toEqual([]);

  await game.play(await read('code'));
  expect(await game.getState()).toMatchObject({ status: 'won', buryUsed: true });
});

test('an empty pile refuses the deal until it is filled', async () => {
  const { game } = await openSection('empty-pile');
  await game.press('stock');
  expect(await game.textOf('message')).toContain('pile 10 is empty');

  await game.play('1-10x1');
  await game.press('stock');
  expect(await game.getState()).toMatchObject({ dealsLeft: 0 });
});

test('a move can be undone, and a deal cannot', async () => {
  const { game } = await openSection('undo-after-deal');
  await game.play('3-2');
  expect(await game.undo()).toBe(true);
  await game.play('deal');
  expect(await game.undo()).toBe(false);
});

test('a complete run cannot be undone, and the next move can', async () => {
  const { game } = await openSection('undo-after-run');
  await game.play('2-1');
  expect(await game.getState()).toMatchObject({ status: 'playing', score: 699 });
  expect(await game.undo()).toBe(false);
  await game.play('4-3');
  expect(await game.undo()).toBe(true);
});
