import * as spider from '../spider/table';
import { SCRIPT, useBrowser } from '../support';
import { reduceMotion } from '../support/gestures';

const site = useBrowser();

const GAMES = {
  'fifteen-puzzle': {
    start: '',
    moves: 'R3 D3',
    piece: 'tile',
    colour: '--tile-color',
    buttons: 4,
  },
  'spider-marne': {
    start: 'deal="1"',
    moves: 'deal',
    piece: 'card',
    colour: '--card-color',
    buttons: 5,
  },
};

const boxOf = (game) => game.evaluate((element) => element.getBoundingClientRect().toJSON());
const styleOf = (game, query, property) =>
  game.evaluate(
    ({ shadowRoot }, query, property) =>
      getComputedStyle(shadowRoot.querySelector(query))[property],
    query,
    property,
  );

describe.each(Object.keys(GAMES))('<%s>', (tag) => {
  const { start, moves, piece, colour, buttons } = GAMES[tag];
  const open = (attributes = '', options = {}) =>
    site.openGame(`<${tag} ${start} ${attributes}></${tag}>`, options);

  test('at 320 px it fits, with the toolbar on one row and the log below', async () => {
    const game = await open('', { width: 320 });
    const shown = (await game.all('[part=toolbar] button')).filter(({ width }) => width > 0);
    expect(shown.map(({ y }) => y)).toEqual(Array(buttons).fill(shown[0].y));
    const board = await game.part('board');
    expect((await game.part('log')).y).toBeGreaterThan(board.y + board.height);
    expect(await game.page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });

  test('with room, the log is beside the board, within the width and height given', async () => {
    const game = await open('width="900" height="640"');
    expect(await boxOf(game)).toMatchObject({ width: 900, height: 640 });
    const [board, log] = [await game.part('board'), await game.part('log')];
    expect(log.x).toBeGreaterThan(board.x + board.width);
    expect(board.y + board.height).toBeLessThan(648);
  });

  test.each([320, 700, 1280])('its height does not jump during play at %i px', async (width) => {
    const game = await open('', { width });
    const before = [await boxOf(game), await game.part('board')].map(({ y, height }) => [
      y,
      height,
    ]);
    for (const step of [
      () => game.play(moves),
      game.hint,
      () => game.press('redo'),
      () => game.press('help'),
    ]) {
      await step();
      const now = [await game.part('board'), await boxOf(game)].reverse();
      expect(now.map(({ y, height }) => [y, height])).toEqual(before);
    }
  });

  test('moves are animated, unless the player prefers no motion', async () => {
    const game = await open();
    const animationsAfter = (moves) =>
      game.evaluate(async (element, moves) => {
        await element.restart();
        await element.play(moves);
        await new Promise(requestAnimationFrame);
        return element.shadowRoot.getAnimations().length;
      }, moves);
    expect(await animationsAfter(moves)).toBeGreaterThan(0);
    await reduceMotion(game.page);
    await game.restart();
    await game.settled();
    expect(await animationsAfter(moves)).toBe(0);
  });

  test('a resize puts the pieces in place at once', async () => {
    const game = await open();
    await game.play(moves);
    await game.settled();
    const animationCount = await game.evaluate((element) => {
      element.style.width = '400px';
      element.getBoundingClientRect();
      return element.shadowRoot.getAnimations().length;
    });
    expect(animationCount).toBe(0);
  });

  test('it follows the page’s colour scheme, custom properties and parts', async () => {
    const css = `${tag} { ${colour}: rgb(1, 2, 3) } ::part(undo) { color: rgb(4, 5, 6) }`;
    const game = await open('', { head: `${SCRIPT}<style>${css}</style>` });
    expect(await styleOf(game, `[part=${piece}]`, 'backgroundColor')).toBe('rgb(1, 2, 3)');
    expect(await styleOf(game, '[part~=undo]', 'color')).toBe('rgb(4, 5, 6)');
    const light = await styleOf(game, '.frame', 'backgroundColor');
    await game.page.addStyleTag({ content: ':root { color-scheme: dark }' });
    expect(await styleOf(game, '.frame', 'backgroundColor')).not.toBe(light);
  });

  test('without-log and without-controls take those away, and give them back', async () => {
    const game = await open('without-log without-controls');
    expect(await game.all('[part=log], [part=toolbar]')).toEqual([]);
    await game.play(moves);
    await game.set({ 'without-log': null, 'without-controls': null });
    expect(await game.textOf('log')).toBe((await game.getLog()).join('\n'));
    expect(await game.all('[part=toolbar]')).toHaveLength(1);
  });

  test('the log can be copied and cleared', async () => {
    const game = await open();
    const permissions = ['clipboard-read', 'clipboard-sanitized-write'];
    await game.page.browserContext().overridePermissions(site.server.origin, permissions);
    await game.play(moves);
    await game.press('copy-log');
    await game.untilMessage('copié');
    const copied = await game.page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toBe((await game.getLog()).join('\n'));
    await game.press('clear-log');
    expect([await game.textOf('log'), await game.getLog()]).toEqual(['', []]);
  });

  test('while idle, only the clock changes', async () => {
    const game = await open();
    await game.play(moves);
    await game.settled();
    const changed = await game.evaluate(
      ({ shadowRoot }) =>
        new Promise((resolve) => {
          const seen = [];
          new MutationObserver((records) => {
            seen.push(...records.map(({ target }) => target.textContent));
            if (seen.length >= 2) resolve(seen);
          }).observe(shadowRoot, {
            subtree: true,
            childList: true,
            attributes: true,
            characterData: true,
          });
        }),
    );
    expect(changed).toEqual([
      expect.stringMatching(/^\d+:\d\d$/),
      expect.stringMatching(/^\d+:\d\d$/),
    ]);
  });
});

test('all ten piles are in view at 320 px', async () => {
  const game = await site.openGame(`<spider-marne layout="${spider.OPEN_TABLE}"></spider-marne>`, {
    width: 320,
  });
  const piles = await game.all('[part=pile]');
  expect(piles).toHaveLength(10);
  expect(piles[0].x).toBeGreaterThan(0);
  expect(piles[9].x + piles[9].width).toBeLessThan(320);
});

test('in forced colours a win still changes the tiles', async () => {
  const game = await site.openGame('<fifteen-puzzle></fifteen-puzzle>');
  const features = [{ name: 'forced-colors', value: 'active' }];
  const client = await game.page.createCDPSession();
  await client.send('Emulation.setEmulatedMedia', { features });
  await game.settled();
  const usual = await styleOf(game, '[part=tile]', 'backgroundColor');
  await game.play('R L');
  await game.settled();
  expect(await styleOf(game, '[part=tile]', 'backgroundColor')).not.toBe(usual);
});

test('a figure’s slot grows with its digits', async () => {
  const game = await site.openGame('<fifteen-puzzle></fifteen-puzzle>');
  await game.play('RL'.repeat(500));
  const [figure] = await game.all('.figure');
  const textWidth = await game.evaluate(({ shadowRoot }) => {
    const range = new Range();
    range.selectNodeContents(shadowRoot.querySelector('.figure'));
    return range.getBoundingClientRect().width;
  });
  expect(figure.text).toBe('1000');
  expect(figure.width).toBeCloseTo(textWidth, 0);
});
