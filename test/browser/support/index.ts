import { TODAY, fixDate, seedRandom } from './chance';
import { gameOn, recordEvents } from './game';
import { startServer } from './server';
import { borrowTabs } from './tabs';
import { sizeUnpainted } from './window';

export { TODAY, gameOn };

export const SCRIPT = '<script src="/dist/applet-games.js"></script>';

export function documentOf(body, { lang = '', head = SCRIPT } = {}) {
  return `<!doctype html><html${lang && ` lang="${lang}"`}><head><meta charset="utf-8">
    <meta name="viewport" content="width=device-width"><title>Test</title>${head}</head>
    <body>${body}</body></html>`;
}

/**
 * Gives a test file a browser and a server. Each test has its own storage, meets the same date and
 * the same random draws at every run, and fails if one of its pages throws.
 */
export function useBrowser() {
  let tabs;
  let errors = [];
  let pageCount = 0;
  let tabCount = 0;

  const site = {
    browser: undefined,
    server: undefined,

    async newPage({ width = 1280, height = 900, touch = false, isPlain = false } = {}) {
      const page = await tabs.open({ mayBeUsed: isPlain });
      page.setDefaultTimeout(60_000);
      page.on('pageerror', (error) => errors.push(error.message));
      if (isPlain) await sizeUnpainted(page, { width, height });
      else await page.setViewport({ width, height, hasTouch: touch });
      await page.evaluateOnNewDocument(
        `(${recordEvents})(); (${fixDate})('${TODAY}'); (${seedRandom})(${++tabCount});`,
      );
      return page;
    },

    /** Opens a page with this body. Options: those of `newPage` and `documentOf`, and `headers`. */
    async open(body, options = {}) {
      // Touches, and the pointer in frames, find their targets in what is painted.
      const isPlain = !options.touch && !body.includes('<iframe');
      const page = await site.newPage({ isPlain, ...options });
      const html = documentOf(body, options);
      await page.goto(site.server.add(`/page-${++pageCount}.html`, html, options.headers));
      return page;
    },

    /** Opens a page, and gives its first game once that is drawn. */
    async openGame(body, options) {
      const game = gameOn(await site.open(body, options));
      await game.settled();
      return game;
    },
  };

  beforeAll(async () => {
    site.server = await startServer();
  });
  beforeEach(async () => {
    tabs = await borrowTabs();
    site.browser = tabs.browser;
    errors = [];
    tabCount = 0;
  });
  afterEach(async () => {
    await tabs?.giveBack();
    expect(errors).toEqual([]);
  });
  afterAll(() => site.server?.close());
  return site;
}
