import { FIFTEEN, GAMES, SPIDER, untilDrawn, winByMouse } from '../interface/games';
import { expectPictureToAgree } from '../soak/picture';
import { SCRIPT, gameOn, useBrowser } from '../support';
import { expectSquareTiles } from './probes';

const site = useBrowser();

const sizeOf = (game) =>
  game.evaluate(({ offsetWidth, offsetHeight }) => ({ width: offsetWidth, height: offsetHeight }));

/** Every box of the board, from the corner of the element. */
async function geometryOf(game) {
  const corner = await game.evaluate((element) => element.getBoundingClientRect().toJSON());
  const boxes = await game.all('[part~=board], [part~=tile], [part~=card], [part~=pile]');
  return boxes.map(({ x, y, width, height }) =>
    [x - corner.x, y - corner.y, width, height].map((length) => length.toFixed(0)).join(),
  );
}

async function expectUsable(game, kind) {
  const board = await game.part('board');
  const { width, height } = await sizeOf(game);
  expect(Math.min(board.width, board.height)).toBeGreaterThan(110);
  expect(board.width <= width && board.height <= height).toBe(true);
  if (kind === FIFTEEN) await expectSquareTiles(game, 24);
  await expectPictureToAgree(game);
}

describe.each(GAMES)('$tag', (kind) => {
  test('has a usable size in any parent, and never outgrows it', async () => {
    const game = await site.openGame(`<div style="width: 900px"><div>${kind.markup()}</div></div>`);
    const parents = ['display: flex', 'display: flex; flex-flow: column; align-items: center'];
    parents.push('float: left', 'display: inline-block', 'display: table-cell', 'display: grid');
    for (const room of [900, 320]) {
      for (const style of parents) {
        await game.evaluate(
          ({ parentElement }, style, room) => {
            parentElement.style.cssText = style;
            parentElement.parentElement.style.width = `${room}px`;
          },
          style,
          room,
        );
        await expectUsable(game, kind);
        const expected = Math.min(room, kind === SPIDER ? 1100 : 640);
        expect({ style, ...(await sizeOf(game)) }).toMatchObject({ style, width: expected });
      }
    }
  });

  test('takes the width and height of an old applet', async () => {
    const game = await site.openGame(kind.nearWin(), { width: 816 });
    const sizes = [
      [{ width: '100%', height: '100%' }, { width: 800 }],
      [{ width: null, height: '500' }, { height: 500 }],
      [{ width: '5000', height: null }, { width: 800 }],
      [
        { width: '300', height: '300' },
        { width: 300, height: 300 },
      ],
    ];
    for (const [attributes, size] of sizes) {
      await game.set(attributes);
      await expectUsable(game, kind);
      expect(await sizeOf(game)).toMatchObject(size);
    }
    await winByMouse(game, kind);
  });

  test.each([
    ['a closed details', '<details id="box">@</details>', (box) => (box.open = true)],
    ['a hidden tab', '<div id="box" hidden>@</div>', (box) => (box.hidden = false)],
    ['a dialog', '<dialog id="box">@</dialog>', (box) => box.showModal()],
  ])('is right as soon as %s shows it', async (_, wrapper, show) => {
    const page = await site.open(wrapper.replace('@', kind.nearWin()));
    await untilDrawn(page, kind.tag);
    await page.$eval('#box', show);
    const game = gameOn(page);
    await expectUsable(game, kind);
    await winByMouse(game, kind);
  });

  test('keeps its geometry under dir="rtl" and the page’s resets and fonts', async () => {
    const game = await site.openGame(kind.markup({ ...kind.numbered, width: 600 }));
    const plain = await geometryOf(game);
    await game.page.evaluate(() => (document.dir = 'rtl'));
    await game.page.addStyleTag({
      content: `* { margin: 0; padding: 0; border: 0; box-sizing: content-box; line-height: 3;
          font: italic 40px/3 cursive; letter-spacing: 9px; text-align: right; text-indent: 2em;
          white-space: pre; text-transform: uppercase }
        div, button, svg { display: none }`,
    });
    expect(await geometryOf(game)).toEqual(plain);
  });

  test.each([
    ['Latin-1', '<!doctype html>', { 'content-type': 'text/html; charset=iso-8859-1' }],
    ['no charset or doctype', '', {}],
  ])('reads and lays out rightly in a page with %s', async (_, doctype, headers) => {
    const reference = await geometryOf(await site.openGame(kind.nearWin()));
    const page = await site.newPage();
    await page.goto(site.server.add('/old.html', doctype + SCRIPT + kind.nearWin(), headers));
    const game = gameOn(page);
    await game.settled();
    expect(await page.evaluate(() => document.characterSet)).toBe('windows-1252');
    expect(await geometryOf(game)).toEqual(reference);
    await winByMouse(game, kind);
    expect(await game.textOf('log')).toContain('Vous avez gagné(e)!');
    if (kind === FIFTEEN) return;
    await game.set({ layout: kind.chosen.layout.replaceAll('S', '♥').replace('H H', '♠ ♠') });
    await game.play(kind.moves[0]);
    expect(await game.textOf('log')).toContain('2♥');
  });
});
