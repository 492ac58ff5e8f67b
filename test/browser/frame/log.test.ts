import { FIFTEEN } from '../interface/games';
import { useBrowser } from '../support';
import { SCREENS } from './screens';

const site = useBrowser();

const shownLines = async (game) => (await game.textOf('log')).split('\n');

async function thereAndBack(game) {
  const { tiles, columns } = await game.getState();
  return tiles.indexOf(0) % columns === 0 ? 'LR' : 'RL';
}

test('a long log draws only its end, in any language, and getLog() is whole', async () => {
  const game = await site.openGame(FIFTEEN.markup({ rows: 16, columns: 16, seed: 1 }));
  for (let call = 0; call < 2; call++) await game.play((await thereAndBack(game)).repeat(150));
  await game.set({ lang: 'en' });
  const [shown, log] = [await shownLines(game), await game.getLog()];
  expect(log.length).toBeGreaterThan(600);
  expect(shown.length).toBeLessThan(40);
  expect(shown).toEqual(log.slice(-shown.length));
});

test('scrolling up reaches every earlier line, without moving what is being read', async () => {
  const game = await site.openGame(FIFTEEN.markup({ rows: 16, columns: 16, seed: 1 }));
  await game.play((await thereAndBack(game)).repeat(35));
  const log = await game.getLog();
  const scrollToTop = () =>
    game.evaluate(({ shadowRoot }) => void (shadowRoot.querySelector('[part=log]').scrollTop = 0));
  for (let shown = await shownLines(game); shown.length < log.length;) {
    await scrollToTop();
    const [area, ...rows] = await game.all('[part=log], [part=log] > *');
    expect(Math.abs(rows.find(({ text }) => text === shown[0]).y - area.y)).toBeLessThan(10);
    expect(rows.length).toBeGreaterThan(shown.length);
    shown = rows.map(({ text }) => text);
  }
  expect(await shownLines(game)).toEqual(log);
});

test.each([4, 8])('on a phone, all of a state line of size %i is in view', async (size) => {
  const markup = FIFTEEN.markup({ rows: size, columns: size, seed: 1 });
  const game = await site.openGame(markup, SCREENS[0]);
  await game.play((await game.hint()).move);
  const [area, line] = await game.all('[part=log], [part=log] > :last-child');
  expect(line.text).toBe((await game.getLog()).at(-1));
  expect(line.y).toBeGreaterThanOrEqual(area.y);
  const overflow = await game.evaluate(({ shadowRoot }) => {
    const { scrollWidth, clientWidth } = shadowRoot.querySelector('[part=log]');
    return scrollWidth - clientWidth;
  });
  expect(overflow).toBe(0);
});

test('the log stays at its end while the element is narrowed, frame after frame', async () => {
  const game = await site.openGame(FIFTEEN.markup());
  await game.play('RL'.repeat(20));
  await game.settled();
  await game.evaluate(async ({ style }) => {
    for (let width = 640; width > 200; width -= 60) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      style.width = `${width}px`;
    }
  });
  const [area, line] = await game.all('[part=log], [part=log] > :last-child');
  expect(line.y + line.height).toBeLessThanOrEqual(area.y + area.height);
});
