import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer';
import { expectSquareTiles, recordWorkers } from '../browser/embedding/probes';
import { FIFTEEN, GAMES, SPIDER, cardOf, winByMouse } from '../browser/interface/games';
import { expectPictureToAgree } from '../browser/soak/picture';
import { documentOf, gameOn } from '../browser/support';
import { drag } from '../browser/support/gestures';
import { startServer } from '../browser/support/server';
import { keepScreenshot, programOf } from './programs';
import { testScenarios } from './scenarios';

let browser;
let server;
let page;
let errors;

beforeAll(async () => {
  browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: programOf(['firefox-esr', 'firefox'], 'firefox-esr'),
    // Puppeteer relaxes this, which would hide a script that cannot load from file://.
    extraPrefsFirefox: { 'security.fileuri.strict_origin_policy': true },
    defaultViewport: { width: 1200, height: 900 },
    timeout: 110_000,
  });
  server = await startServer();
  page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  // Firefox reports a policy's refusal of the worker as it does an exception.
  page.on(
    'pageerror',
    ({ message }) => /Content-Security-Policy/.test(message) || errors.push(message),
  );
});
beforeEach(() => void (errors = []));
afterEach(() => expect(errors).toEqual([]));
afterAll(async () => {
  await browser?.close();
  await server?.close();
});

async function openGame(body, headers = {}) {
  await page.goto(
    server.add('/page.html', documentOf(body), { 'cache-control': 'no-store', ...headers }),
  );
  const game = gameOn(page);
  await game.settled();
  return game;
}

describe.each(GAMES)('$tag', (kind) => {
  test('is won by mouse, across a reload', async () => {
    const game = await openGame(kind.nearWin({ 'storage-key': 'key' }));
    await kind.byMouse(game, 0);
    await page.reload();
    await kind.byMouse(game, 1);
    expect(await game.textOf('log')).toMatch(/Vous avez gagné\(e\)!$/);
  });

  test('hints from its worker, undoes by its button, and draws what it holds', async () => {
    const game = await openGame(kind.markup(kind.numbered));
    await page.evaluate(recordWorkers);
    await game.play((await game.hint()).move);
    expect(await page.evaluate(() => window.workers[0].answers)).toBeGreaterThan(0);
    await expectPictureToAgree(game);
    await game.press('undo');
    expect(await game.getState()).toMatchObject({ moveCount: 0, canRedo: true });
    await game.hint();
    await game.settled();
    await keepScreenshot(`firefox-${kind.tag}`, () => page.screenshot());
  });

  test.each(["default-src 'self'", "require-trusted-types-for 'script'"])(
    'is styled and solves under %s',
    async (policy) => {
      const game = await openGame(kind.nearWin(), { 'content-security-policy': policy });
      await expectPictureToAgree(game);
      await game.play((await game.solve({ timeLimit: 60_000 })).moves);
      expect((await game.getState()).status).toBe('won');
    },
  );

  test('plays as an old applet of 300 by 300, in a flex parent', async () => {
    const params = '<param name="WIDTH" value="300"><param name="HEIGHT" value="300">';
    const game = await openGame(
      `<div style="display: flex">${kind.markup(kind.chosen, params)}</div>`,
    );
    const size = await game.evaluate(({ offsetWidth, offsetHeight }) => [
      offsetWidth,
      offsetHeight,
    ]);
    expect(size).toEqual([300, 300]);
    if (kind === FIFTEEN) await expectSquareTiles(game, 24);
    await winByMouse(game, kind);
  });
});

test('a card is dragged in a scaled parent, and the keys play on', async () => {
  const game = await openGame(`<div style="scale: 0.7">${SPIDER.nearWin()}</div>`);
  const [from, to] = [(await cardOf(game, '2S')).centre, (await cardOf(game, '3S')).centre];
  await drag(page, from, to);
  await page.keyboard.type('31');
  expect(await game.getState()).toMatchObject({ status: 'won', moveCount: 2 });
});

test('the arrows slide tiles', async () => {
  const game = await openGame(FIFTEEN.nearWin());
  await FIFTEEN.byMouse(game, 0);
  await page.keyboard.press('ArrowLeft');
  expect((await game.getState()).status).toBe('won');
});

test('both games work from file://', async () => {
  await page.goto(pathToFileURL('test/browser/embedding/local.html').href);
  for (const { tag } of GAMES) expect(await gameOn(page, tag).hint()).not.toBeNull();
});

testScenarios(() => ({ page, server }));

test('a finger drags a card', async () => {
  const game = await openGame(SPIDER.nearWin());
  const [from, to] = [(await cardOf(game, '2S')).centre, (await cardOf(game, '3S')).centre];
  const finger = await page.touchscreen.touchStart(from.x, from.y);
  await finger.move(to.x, to.y);
  await finger.end();
  await game.settled();
  expect((await game.getState()).moveCount).toBe(1);
});
