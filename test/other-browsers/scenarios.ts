import { SCREENS, isInside } from '../browser/frame/screens';
import { FIFTEEN, GAMES, tileOf, winByMouse } from '../browser/interface/games';
import { documentOf, gameOn } from '../browser/support';

/** Runs in the page. Gives an iframe the size of a screen, and measures its game and what it says. */
async function boxesOn({ width, height }) {
  Object.assign(document.querySelector('iframe'), { width, height });
  const element = window.frames[0].document.body.firstElementChild;
  const find = (query) => [...element.shadowRoot.querySelectorAll(query)].at(-1);
  const boxOf = async (query) => {
    await element.getState();
    for (let count = 0; count < 4; count++) await new Promise(requestAnimationFrame);
    return find(query).getBoundingClientRect().toJSON();
  };
  const press = async (name) => {
    find(`[part~=${name}]`).click();
    await boxOf('.frame');
  };
  const boxes = { frame: await boxOf('.frame'), board: await boxOf('[part~=board]') };
  for (const [button, query, closer] of [
    ['redo', '[part=message]', 'close'],
    ['menu', '.menu', 'menu'],
    ['help', 'dialog', 'close'],
  ]) {
    if (button !== 'menu') await press('menu');
    await press(button);
    boxes[query] = await boxOf(query);
    await press(closer);
  }
  return boxes;
}

/** Runs in the page. Waits until the game of the page, or of its iframe, has this many moves. */
async function untilMoveCount(count, isFramed) {
  const element = (isFramed ? window.frames[0] : window).document.body.firstElementChild;
  while ((await element.getState()).moveCount !== count) await new Promise(requestAnimationFrame);
}

/** Runs in the page. WebKitGTK's driver has no fingers, so these are made-up events. */
function overlapFingers({ shadowRoot }, points) {
  const board = shadowRoot.querySelector('[part~=board]');
  for (const type of ['pointerdown', 'pointerup']) {
    points.forEach(({ x: clientX, y: clientY }, index) => {
      const finger = { pointerId: index + 5, pointerType: 'touch', isPrimary: index === 0 };
      board.dispatchEvent(new PointerEvent(type, { ...finger, clientX, clientY, bubbles: true }));
    });
  }
}

/** The storage, sizing and touch cases, in terms that every browser's driver knows. */
export function testScenarios(current) {
  let pageCount = 0;
  const serve = (body) => current().server.add(`/scenario-${++pageCount}.html`, documentOf(body));
  const framed = (body) => `<iframe src="${serve(body)}" style="border: 0"></iframe>`;
  async function visit(url) {
    await current().page.goto(url);
    return gameOn(current().page);
  }

  describe.each(GAMES)('$tag', (kind) => {
    test('catches up with another window, and resumes after leaving', async () => {
      const markup = kind.nearWin({ 'storage-key': 'shared' });
      const game = await visit(serve(markup + framed(markup)));
      await game.page.evaluate(untilMoveCount, 0, true);
      await kind.byMouse(game, 0);
      await game.page.evaluate(untilMoveCount, 1, true);
      await visit(serve(markup));
      expect(await game.getState()).toMatchObject({ moveCount: 1, canUndo: true });
    });

    test('gives back a game that was replaced', async () => {
      const game = await visit(serve(kind.nearWin({ 'storage-key': 'replaced' })));
      await kind.byMouse(game, 0);
      await game.press('restart');
      await game.press('previous-game');
      expect((await game.getState()).moveCount).toBe(1);
    });

    test('fits each window, with all that it says', async () => {
      const { page } = await visit(serve(framed(kind.markup(kind.numbered))));
      for (const screen of SCREENS.slice(0, 2).concat(SCREENS[3])) {
        const boxes = await page.evaluate(boxesOn, screen);
        const outside = Object.entries(boxes).filter(([, box]) => !isInside(box, screen));
        expect([screen, outside]).toEqual([screen, []]);
        expect(boxes.board.height).toBeGreaterThan(screen.height * 0.45);
      }
    });

    test('is played in a parent turned on its side', async () => {
      const turned = 'rotate: 90deg; width: 700px; height: 700px';
      const game = await visit(serve(`<div style="${turned}">${kind.nearWin()}</div>`));
      await winByMouse(game, kind);
    });

    test('follows the page’s colour scheme as it changes', async () => {
      const game = await visit(serve(kind.nearWin()));
      await game.settled();
      const redIn = (scheme) =>
        game.evaluate(({ shadowRoot, parentElement }, scheme) => {
          parentElement.style.colorScheme = scheme;
          const paint = document.createElement('canvas').getContext('2d');
          paint.fillStyle = getComputedStyle(shadowRoot.querySelector('.frame')).backgroundColor;
          paint.fillRect(0, 0, 1, 1);
          return paint.getImageData(0, 0, 1, 1).data[0];
        }, scheme);
      expect(await redIn('light')).toBeGreaterThan(230);
      expect(await redIn('dark')).toBeLessThan(60);
    });
  });

  test('two fingers that overlap are two taps', async () => {
    const game = await visit(serve(FIFTEEN.nearWin()));
    await game.evaluate(overlapFingers, [
      (await tileOf(game, 7)).centre,
      (await tileOf(game, 8)).centre,
    ]);
    expect(await game.getState()).toMatchObject({ status: 'won', moveCount: 2 });
  });
}
