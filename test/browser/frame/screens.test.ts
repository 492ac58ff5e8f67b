import { FIFTEEN, GAMES, SPIDER } from '../interface/games';
import { gameOn, useBrowser } from '../support';
import { FILLING, SCREENS, activate, boxOf, isInside, overlap } from './screens';

const site = useBrowser();

const SPACER = '<div style="height: 2000px"></div>';

/** Brings up each kind of thing that a game says, and gives those that are not inside the window. */
async function outOfView(game, screen) {
  const missed = [];
  for (const [button, query, closer] of [
    ['redo', '[part=message]', 'close'],
    ['menu', '.menu', 'menu'],
    ['help', 'dialog', 'close'],
  ]) {
    await activate(game, button);
    const [box] = await game.all(query);
    if (!isInside(box, screen)) missed.push({ query, screen, box });
    await activate(game, closer);
  }
  return missed;
}

describe.each(GAMES)('$tag', (kind) => {
  test('with no height it fits each window, and so does all that it says', async () => {
    const game = await site.openGame(kind.markup(kind.numbered));
    for (const screen of SCREENS) {
      await game.page.setViewport(screen);
      expect(await outOfView(game, screen)).toEqual([]);
      expect([screen, isInside(await boxOf(game), screen)]).toEqual([screen, true]);
      const board = await game.part('board');
      expect([screen, isInside(board, screen)]).toEqual([screen, true]);
    }
  });

  test('half scrolled out, at either end, it says things inside the window', async () => {
    const game = await site.openGame(SPACER + kind.markup(kind.numbered) + SPACER);
    for (const screen of SCREENS.slice(0, 2).concat(SCREENS[3])) {
      await game.page.setViewport(screen);
      for (const edge of [0, screen.height]) {
        const { y, height } = await boxOf(game);
        const shown = Math.max(210, height / 2);
        const top = edge === 0 ? shown - height : edge - shown;
        await game.page.evaluate((by) => window.scrollBy(0, by), y - top);
        expect(await outOfView(game, screen)).toEqual([]);
      }
    }
  });

  test('a message and a timeline never cover the board', async () => {
    const game = await site.openGame(
      FILLING + kind.nearWin({ rows: 'x'.repeat(60), suits: 'x'.repeat(60) }),
    );
    for (const step of [
      () => undefined,
      () => game.play(kind.moves[0]).then(() => activate(game, 'replay')),
    ]) {
      await step();
      for (const screen of SCREENS) {
        await game.page.setViewport(screen);
        const [board, message] = await game
          .all('[part~=board], .filled')
          .then((boxes) => boxes.sort((a, b) => b.height - a.height));
        expect([screen, overlap(board, message), isInside(message, screen)]).toEqual([
          screen,
          false,
          true,
        ]);
      }
    }
  });
});

test('an open dialog follows the scrolling of a box that clips the game', async () => {
  const body = `<div style="height: 300px; overflow: auto">${FIFTEEN.markup({ height: 800 })}</div>`;
  const game = await site.openGame(body);
  await activate(game, 'help');
  for (const top of [0, 250, 500]) {
    await game.page.$eval('div', (box, top) => box.scrollTo({ top }), top);
    expect(isInside(await game.part('panel'), { width: 1280, height: 308 })).toBe(true);
  }
});

test('the page scrolls to a menu for which the visible sliver has no room', async () => {
  const screen = { width: 1280, height: 700 };
  const game = await site.openGame(`<div style="height: 630px"></div>${FIFTEEN.markup()}`, screen);
  await game.press('menu');
  expect(isInside((await game.all('.menu'))[0], screen)).toBe(true);
});

test('the table takes most of a phone on its side and of a desktop', async () => {
  const game = await site.openGame(FILLING + SPIDER.markup(SPIDER.numbered));
  for (const [screen, least] of [
    [SCREENS[1], 0.75],
    [SCREENS[4], 0.65],
  ]) {
    await game.page.setViewport(screen);
    await game.settled();
    const { width, height } = await game.part('board');
    expect((width * height) / (screen.width * screen.height)).toBeGreaterThan(least);
  }
});

test('on a phone the toolbar is under the thumb, of either hand', async () => {
  const game = gameOn(await site.open(FILLING + SPIDER.markup(SPIDER.numbered), SCREENS[0]));
  expect((await game.part('toolbar')).y).toBeGreaterThan(630);
  await game.page.setViewport(SCREENS[1]);
  expect((await game.part('toolbar')).x).toBeGreaterThan(770);
  await game.press('settings');
  await game.settled();
  await game.page.click(`${SPIDER.tag} >>> [name=leftHand]`);
  await game.press('close');
  expect((await game.part('toolbar')).x).toBeLessThan(10);
  expect(await outOfView(game, SCREENS[1])).toEqual([]);
});

test('Fifteen has one size, whatever board came before', async () => {
  const game = await site.openGame(FIFTEEN.markup({ rows: 10, columns: 10 }));
  const sizes = async () => [await boxOf(game), await game.part('board')];
  const first = await sizes();
  await game.set({ rows: 2, columns: 8 });
  await game.settled();
  await game.set({ rows: 10, columns: 10 });
  expect(await sizes()).toEqual(first);
});
