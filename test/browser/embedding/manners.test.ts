import { FIFTEEN, GAMES, PICTURE, SPIDER, untilDrawn, winByMouse } from '../interface/games';
import { useBrowser } from '../support';

const site = useBrowser();

const SPACER = '<div style="height: 2000px"></div>';

/** Presses keys, and gives those that the page was not left to act on. */
async function keysTaken({ page }, keys) {
  await page.evaluate(() => {
    window.left = [];
    window.onkeydown = ({ key, defaultPrevented }) => void (defaultPrevented || left.push(key));
  });
  for (const key of keys) await page.keyboard.press(key);
  return page.evaluate((keys) => keys.filter((key) => !window.left.includes(key)), keys);
}

const logPlace = (game) =>
  game.settled().then(() =>
    game.evaluate(({ shadowRoot }) => {
      const { scrollTop, scrollHeight, clientHeight } = shadowRoot.querySelector('[part~=log]');
      return { scrollTop, isAtEnd: scrollTop + clientHeight > scrollHeight - 2 };
    }),
  );

describe.each(GAMES)('$tag', (kind) => {
  test('takes only its own keys, only with the focus, and lets Tab leave', async () => {
    const game = await site.openGame(`${kind.nearWin()}<input>`);
    const { page } = game;
    expect(await keysTaken(game, ['ArrowLeft', 'h', 'd', '1'])).toEqual([]);
    expect(await game.getState()).toMatchObject({ moveCount: 0, assisted: false });

    await kind.byMouse(game, 0);
    const keys = ['ArrowRight', 'q', 'F6', 'PageDown', 'End', 'Escape', '/'];
    expect(await keysTaken(game, keys)).toEqual(['ArrowRight']);
    const focused = () => page.evaluate(() => document.activeElement.localName);
    for (let tabs = 0; tabs < 12 && (await focused()) === kind.tag; tabs++) {
      await page.keyboard.press('Tab');
    }
    expect(await focused()).toBe('input');
  });

  test('scrolls its log unless the reader has scrolled up, and never the page', async () => {
    const game = await site.openGame(`<input>${SPACER}${kind.nearWin({ width: 500 })}`);
    const addLines = () =>
      game.evaluate(async (element, move) => {
        for (let count = 0; count < 10; count++)
          await element.play(move).then(() => element.undo());
      }, kind.moves[0]);
    const scrollLog = (top) =>
      game.evaluate(
        ({ shadowRoot }, top) => shadowRoot.querySelector('[part~=log]').scrollTo({ top }),
        top,
      );
    await game.page.focus('input');

    for (const [top, place] of [
      [null, { isAtEnd: true }],
      [20, { scrollTop: 20 }],
      [1e6, { isAtEnd: true }],
    ]) {
      if (top !== null) await scrollLog(top).then(game.settled);
      await addLines();
      expect(await logPlace(game)).toMatchObject(place);
    }
    await game.play(kind.moves.join(' '));
    await game.settled();
    const page = await game.page.evaluate(() => [window.scrollY, document.activeElement.localName]);
    expect(page).toEqual([0, 'input']);
  });

  test('submits no form', async () => {
    const form = '<form onsubmit="window.submits++; return false">';
    const game = await site.openGame(
      `<script>submits = 0</script>${form}${kind.nearWin()}<button>Send</button></form>`,
    );
    for (const name of ['undo', 'help', 'close', 'clear-log', 'new-game']) await game.press(name);
    if (kind === SPIDER) {
      await game.settled();
      await game.page.type(`${kind.tag} >>> input[type=text]`, '12\n');
      expect((await game.getState()).deal).toBe(12);
    }
    await game.page.click('form > button');
    expect(await game.page.evaluate(() => window.submits)).toBe(1);
  });

  test('keeps markup and CSS in an attribute or a save as text', async () => {
    const game = await site.openGame(kind.nearWin());
    const markup = '<img id=intruder src=/intruder>';
    const names = 'rows board suits layout shuffled height storage-key lang'.split(' ');
    await game.set(Object.fromEntries(names.map((name) => [name, markup])));
    await game.set({ width: '9px; display: none' });
    expect(await game.textOf('log')).toContain(markup);
    expect(await game.textOf('log')).toContain('9px; display: none');
    const save = JSON.parse(await game.save());
    await expect(game.load(JSON.stringify({ ...save, game: markup }))).rejects.toThrow(markup);
    expect(await game.all('#intruder')).toEqual([]);
    await winByMouse(game, kind);
  });
});

test('nothing is fetched but the embedder’s images, and the page is left as it was', async () => {
  const elements = FIFTEEN.markup({ seed: 1 }) + SPIDER.markup({ deal: 1, suits: 1 });
  const page = await site.open(elements, { head: '<link rel="icon" href="data:,">' });
  const snapshot = () =>
    page.evaluate(() => ({
      globals: Object.keys(window).filter((name) => !name.includes('__aria')), // Puppeteer's
      markup: document.body.outerHTML,
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
    }));
  const before = await snapshot();
  const fetched = new Set();
  page.on('request', (request) => {
    if (!/^(blob|data):/.test(request.url())) fetched.add(new URL(request.url()).pathname);
  });
  await page.addScriptTag({ url: '/dist/applet-games.js' });
  await page.$$eval('body > *', async (games) => {
    for (const game of games) await game.play((await game.hint()).move);
  });
  await untilDrawn(page, SPIDER.tag, '[data-card]');
  expect(await snapshot()).toEqual({ ...before, globals: [...before.globals, 'appletGames'] });
  expect([...fetched]).toEqual(['/dist/applet-games.js']);

  // A URL that would end a CSS url() and open another, were it not kept as text.
  const image = `${site.server.add('/picture.svg', PICTURE)}?\\"),url("/intruder`;
  await page.$eval(FIFTEEN.tag, (element, image) => (element.image = image), image);
  await untilDrawn(page, FIFTEEN.tag, '.pictured');
  await page.screenshot();
  expect([...fetched]).toEqual(['/dist/applet-games.js', '/picture.svg']);
});
