import { FIFTEEN, SPIDER, cardOf, tileOf } from '../interface/games';
import { useBrowser } from '../support';
import { dragTo } from '../support/gestures';

const site = useBrowser();

const TALL = '<div style="height: 3000px"></div>';

/** For each game, a piece to drag and the place where it makes the first move. */
const DRAGS = [
  {
    ...SPIDER,
    piece: (game) => cardOf(game, '2S'),
    place: async (game) => (await cardOf(game, '3S')).centre,
  },
  {
    ...FIFTEEN,
    piece: (game) => tileOf(game, 7),
    async place(game) {
      const [from, next] = [(await tileOf(game, 7)).centre, (await tileOf(game, 8)).centre];
      return { x: from.x + (from.x - next.x) * 0.9, y: from.y + (from.y - next.y) * 0.9 };
    },
  },
];

const SCENES = {
  scaled: 'transform: scale(0.6); transform-origin: 0 0',
  stretched: 'transform: translate(130px, 70px) scale(0.7, 1.1); transform-origin: 0 0',
  turned: 'width: 800px; height: 800px; overflow: hidden; rotate: 90deg',
  mirrored: 'width: 800px; transform: skewX(-8deg) scaleX(-1); height: 700px; overflow: hidden',
  zoomed: 'zoom: 0.75',
  scrolled: 'height: 700px; overflow: auto',
};

const movesOf = async (game) => (await game.events('game-move')).map(({ moves }) => moves);
const scrollOf = ({ page }) => page.evaluate(() => window.scrollY);

async function swipe({ page }, from, to) {
  await page.touchscreen.touchStart(from.x, from.y);
  for (const part of [0.25, 0.5, 0.75, 1]) {
    await page.touchscreen.touchMove(
      from.x + (to.x - from.x) * part,
      from.y + (to.y - from.y) * part,
    );
  }
  await page.touchscreen.touchEnd();
}

describe.each(DRAGS)('$tag', (kind) => {
  test.each(Object.keys(SCENES))(
    'follows the pointer in a %s parent that shifts',
    async (scene) => {
      const body = `<div style="${SCENES[scene]}"><p></p>${kind.nearWin({ width: 800 })}${TALL}</div>`;
      const game = await site.openGame(body);
      await game.page.$eval('p', (banner) => {
        banner.style.height = '120px';
        banner.parentElement.scrollTop = 90;
      });
      const [{ centre }, place] = [await kind.piece(game), await kind.place(game)];
      await dragTo(game.page, centre, place);
      const held = (await kind.piece(game)).centre;
      expect(Math.hypot(held.x - place.x, held.y - place.y)).toBeLessThan(2);
      await game.page.mouse.up();
      expect(await movesOf(game)).toEqual([kind.moves[0]]);
    },
  );

  test('a finger on a piece moves it, and not the page', async () => {
    const game = await site.openGame(kind.nearWin() + TALL, { width: 400, touch: true });
    await game.page.evaluate(() => window.scrollTo(0, 30));
    await swipe(game, (await kind.piece(game)).centre, await kind.place(game));
    await game.settled();
    expect([await movesOf(game), await scrollOf(game)]).toEqual([[kind.moves[0]], 30]);
  });
});

test('a card stays under the pointer when the page scrolls in mid-drag', async () => {
  const game = await site.openGame(SPIDER.nearWin() + TALL);
  const { centre } = await cardOf(game, '2S');
  await dragTo(game.page, centre, { x: centre.x + 200, y: centre.y });
  await game.page.evaluate(() => window.scrollTo(0, 80));
  await game.page.mouse.move(centre.x + 210, centre.y);
  expect(Math.abs((await cardOf(game, '2S')).centre.y - centre.y)).toBeLessThan(2);
});

test('a finger on the felt scrolls the page', async () => {
  const game = await site.openGame(SPIDER.nearWin() + TALL, { width: 400, touch: true });
  const { centre } = await game.part('board');
  await swipe(
    game,
    { x: centre.x + 80, y: centre.y + 80 },
    { x: centre.x + 80, y: centre.y - 120 },
  );
  await game.until(() => window.scrollY > 50);
  expect(await movesOf(game)).toEqual([]);
});

test('a second finger that lands before the first has lifted makes a second tap', async () => {
  const game = await site.openGame(FIFTEEN.nearWin(), { touch: true });
  const points = [(await tileOf(game, 7)).centre, (await tileOf(game, 8)).centre];
  const fingers = [];
  for (const { x, y } of points) fingers.push(await game.page.touchscreen.touchStart(x, y));
  for (const finger of fingers) await finger.end();
  await game.settled();
  expect(await movesOf(game)).toEqual(FIFTEEN.moves);
});
