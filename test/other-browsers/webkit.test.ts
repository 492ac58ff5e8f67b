import { recordWorkers } from '../browser/embedding/probes';
import { GAMES, winByMouse } from '../browser/interface/games';
import { expectPictureToAgree } from '../browser/soak/picture';
import { documentOf, gameOn } from '../browser/support';
import { startServer } from '../browser/support/server';
import { keepScreenshot } from './programs';
import { testScenarios } from './scenarios';
import { launchWebKit } from './webkit';

let browser;
let server;

beforeAll(async () => {
  browser = await launchWebKit();
  server = await startServer();
});
afterAll(async () => {
  await server?.close();
  await browser?.close();
});

test.each(GAMES)('$tag draws, hints from its worker, and is won by mouse', async (kind) => {
  const { page } = browser;
  const body = kind.markup({ ...kind.numbered, height: 640 });
  await page.goto(server.add(`/${kind.tag}.html`, documentOf(body)));
  await page.evaluate(recordWorkers);
  const game = gameOn(page);
  expect(await game.hint()).not.toBeNull();
  expect(await page.evaluate(() => window.workers[0].answers)).toBeGreaterThan(0);
  await game.settled();
  await keepScreenshot(`webkit-${kind.tag}`, page.screenshot);
  await expectPictureToAgree(game);

  await game.set(kind.chosen);
  await winByMouse(game, kind);
  expect(await game.textOf('log')).toContain('Vous avez gagné(e)!');
});

testScenarios(() => ({ page: browser.page, server }));
