import { useBrowser } from '../support';
import { chord, drag, dragTo, focusIn } from '../support/gestures';
import { ONE_MOVE_LEFT, cellsOf, solutionOnScreen, tileColour } from './board';

const site = useBrowser();
const fifteen = (attributes = '', options = {}) =>
  site.openGame(`<fifteen-puzzle ${attributes}></fifteen-puzzle>`, options);
const ARROWS = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };

describe('a shuffled board is won', () => {
  const ways = {
    'by clicks': (page, { from }) => page.mouse.click(from.x, from.y),
    'by dragging': (page, { from, to }) => drag(page, from, to),
    'by touch taps': (page, { from }) => page.touchscreen.tap(from.x, from.y),
    async 'by swipes'(page, { from, to }) {
      await page.touchscreen.touchStart(from.x, from.y);
      await page.touchscreen.touchMove(to.x, to.y);
      await page.touchscreen.touchEnd();
    },
    'by keyboard alone': (page, { direction, count }) =>
      Promise.all(Array.from({ length: count }, () => page.keyboard.press(ARROWS[direction]))),
  };

  test.each(Object.keys(ways))('%s', async (way) => {
    const game = await fifteen('rows="3" columns="4" seed="7"', { touch: true });
    const slides = await solutionOnScreen(game);
    while (way.includes('keyboard') && (await focusIn(game)) !== 'board') {
      await game.page.keyboard.press('Tab');
    }
    for (const slide of slides) await ways[way](game.page, slide);

    const moveCount = slides.reduce((sum, { count }) => sum + count, 0);
    expect(await game.getState()).toMatchObject({ status: 'won', moveCount });
    expect(await game.textOf('log')).toMatch(/Vous avez gagné\(e\)!$/);
    expect(await game.events('game-win')).toHaveLength(1);
  });
});

test('the log shows the original’s three lines together, to the letter', async () => {
  const game = await fifteen();
  await game.play('R D U D U D U');
  const corner = (await cellsOf(game))(3, 3);
  await game.page.mouse.click(corner.x, corner.y);

  const log = await game.part('log');
  const lines = (await game.all('[part=log] > * > *')).slice(-3);
  expect(lines.map(({ text }) => text)).toEqual([
    'Souris dans carre 15 position (3,3)',
    '0 Coup: #8 Etat: 1-2-3-4-5-6-7-8-9-10-11-12-13-14-15-Vide',
    'Vous avez gagné(e)!',
  ]);
  for (const { y, height } of lines) {
    expect(y).toBeGreaterThanOrEqual(log.y);
    expect(y + height).toBeLessThanOrEqual(log.y + log.height);
  }
});

test('a click far along the row slides every tile between, and one undo takes it back', async () => {
  const game = await fifteen('lang="en"');
  const { x, y } = (await cellsOf(game))(0, 3);
  await game.clearLog();
  await game.page.mouse.click(x, y);
  expect((await game.getLog()).map((line) => line.replace(/ State.*/, ''))).toEqual([
    'Mouse in square 13 position (0,3)',
    '1 Move: #1',
    '4 Move: #2',
    '18 Move: #3',
  ]);
  await game.press('undo');
  expect(await game.getState()).toMatchObject({ stateNumber: '0', moveCount: 0, canRedo: true });
});

test('a click that moves nothing is logged, and the rim counts as the nearest cell', async () => {
  const game = await fifteen();
  const { x, y, width, height } = await game.part('board');
  await game.clearLog();
  await game.page.mouse.click(x + 1, y + height * 0.4);
  await game.page.mouse.click(x + width * 0.9, y + height - 1);
  expect(await game.getLog()).toEqual([
    'Souris dans carre 5 position (0,1)',
    'Souris dans carre Vide position (3,3)',
  ]);
});

test('dragged tiles follow the pointer, and stay put if it comes back', async () => {
  const game = await fifteen();
  const at = await cellsOf(game);
  const before = await game.all('[part=tile]');
  await dragTo(game.page, at(1, 3), at(1.5, 3));
  const shifts = (await game.all('[part=tile]')).map(({ x }, tile) => x - before[tile].x);
  const halfCell = at(1.5, 3).x - at(1, 3).x;
  expect(shifts.slice(-3).map((shift) => Math.round(shift / halfCell))).toEqual([0, 1, 1]);

  await game.page.mouse.move(at(1, 3).x, at(1, 3).y);
  await game.page.mouse.up();
  expect((await game.getState()).moveCount).toBe(0);
  expect(await game.all('[part=tile]')).toEqual(before);
});

test('a click gives the board the keys, and arrow up raises the tile below the gap', async () => {
  const game = await fifteen('board="1 2 3/4 0 6/7 5 8"');
  const { x, y } = (await cellsOf(game))(0, 0);
  await game.page.mouse.click(x, y);
  await game.page.keyboard.press('ArrowUp');
  expect((await game.getState()).tiles).toEqual([1, 2, 3, 4, 5, 6, 7, 0, 8]);
});

test('no key of a quick burst is dropped, and Shift slides a whole row', async () => {
  const game = await fifteen();
  await game.page.focus('fifteen-puzzle >>> [part=board]');
  const keys = Array.from({ length: 40 }, (_, index) => ARROWS['RDLU'[index % 4]]);
  await Promise.all(keys.map((key) => game.page.keyboard.press(key)));
  expect((await game.getState()).moveCount).toBe(40);
  await chord(game.page, 'Shift', 'ArrowRight');
  expect((await game.getState()).moveCount).toBe(43);
});

test('a win changes the tiles’ colour; a key too many restores it but leaves the result', async () => {
  const game = await fifteen(`board="${ONE_MOVE_LEFT}" lang="en"`);
  const usual = await tileColour(game);
  await game.page.focus('fifteen-puzzle >>> [part=board]');
  await game.page.keyboard.press('ArrowLeft');
  const result = await game.textOf('message');
  expect(result).toContain('You won! 1 move in 0:00');
  expect(await tileColour(game)).not.toBe(usual);

  await game.page.keyboard.press('ArrowLeft');
  await game.page.keyboard.press('ArrowDown');
  expect(await game.textOf('message')).toBe(result);
  expect(await tileColour(game)).toBe(usual);
});

test('Mélanger makes a solvable board of the same size', async () => {
  const game = await fifteen('rows="3" columns="5"');
  expect(await game.textOf('new-game')).toBe('Mélanger');
  await game.press('new-game');
  expect(await game.getState()).toMatchObject({
    rows: 3,
    columns: 5,
    shuffled: true,
    solvable: true,
  });
});

test('tiles that are home are marked', async () => {
  const game = await fifteen('board="1 2 3/0 4 6/7 5 8"');
  expect((await game.all('.home')).map(({ text }) => text)).toEqual(['1', '2', '3', '6', '7']);
});

test.each([2, 4, 10, 20, 32])(
  'at %i by as many, tiles are square and hold their numbers',
  async (side) => {
    const game = await fifteen(`rows="${side}" columns="${side}"`);
    const { width, height } = (await game.all('[part=tile]')).at(-1);
    expect(width).toBeCloseTo(height, 0);
    const textWidth = await game.evaluate(({ shadowRoot }) => {
      const range = new Range();
      range.selectNodeContents(shadowRoot.querySelector('[part=tile]:last-child'));
      return range.getBoundingClientRect().width;
    });
    expect(textWidth).toBeLessThan(width);
    expect(textWidth).toBeGreaterThan(width / 5);
  },
);

test('a large board’s state line is whole, on one line that scrolls sideways', async () => {
  const game = await fifteen('rows="20" columns="20" seed="1"');
  const [line] = await game.all('[part=log] > * > *');
  expect(line.text).toBe((await game.getLog())[0]);
  expect(line.height).toBeLessThan(20);
  expect(line.width).toBeGreaterThan(10 * (await game.part('log')).width);
});

describe('a picture', () => {
  const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100"/>';
  const tileStyles = (game) =>
    game.evaluate(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('[part=tile]')].map((tile) => {
        const { backgroundImage, backgroundPosition, fontSize } = getComputedStyle(tile);
        return { backgroundImage, backgroundPosition, fontSize };
      }),
    );

  test('is cut into the tiles, and numbers can be laid over it', async () => {
    const url = site.server.add('/picture.svg', PICTURE);
    const game = await fifteen(`image="${url}"`);
    await game.until(({ shadowRoot }) => shadowRoot.querySelector('.pictured'));
    const styles = await tileStyles(game);
    expect(styles[0]).toMatchObject({ backgroundImage: `url("${url}")`, fontSize: '0px' });
    expect(new Set(styles.map((style) => style.backgroundPosition)).size).toBe(15);

    await game.press('numbers');
    await game.settled();
    expect((await tileStyles(game))[0].fontSize).not.toBe('0px');
  });

  test('that fails to load is reported, and the numbers stay', async () => {
    const game = await fifteen('image="/missing.png" lang="en"');
    await game.until(() => window.heard.some(({ type }) => type === 'game-error'));
    expect(await game.textOf('message')).toContain('"/missing.png" does not load');
    expect((await tileStyles(game))[0].fontSize).not.toBe('0px');
  });
});
