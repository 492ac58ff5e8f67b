import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import { FIFTEEN, SPIDER, freezeTime } from '../browser/interface/games';
import { SCRIPT, useBrowser } from '../browser/support';
import { reduceMotion } from '../browser/support/gestures';

const site = useBrowser();

/** The share of pixels that may differ. Fonts differ by machine: retake with UPDATE_LOOKS=1. */
const TOLERANCE = 0.001;

const spider = { markup: SPIDER.markup({ deal: 1, suits: 2 }), moves: 'deal deal 5-6' };
const fifteen = { markup: FIFTEEN.markup(), moves: 'R3 D2 L2 D R U2' };
const won = { markup: FIFTEEN.nearWin(), moves: 'L L' };

test.each([
  ['spider-phone', spider, 390, 700, 'light', []],
  ['spider-phone-sideways', spider, 844, 340, 'dark', ['menu']],
  ['spider-tablet', spider, 820, 1100, 'dark', ['settings']],
  ['spider-laptop', spider, 1366, 625, 'light', ['redo']],
  ['fifteen-phone', fifteen, 390, 700, 'dark', []],
  ['fifteen-phone-sideways', won, 844, 340, 'light', []],
  ['fifteen-applet', fifteen, 300, 300, 'light', ['log-toggle']],
  ['fifteen-desktop', fifteen, 1920, 950, 'light', ['help']],
])('%s looks as it did', async (name, { markup, moves }, width, height, scheme, buttons) => {
  const head = `${SCRIPT}<style>body { margin: 0 } body > * { width: 100%; height: 100vh }
    :root { color-scheme: ${scheme} }</style>`;
  const game = await site.openGame(markup, { head, lang: 'en', width, height });
  // Has the whole window painted from now, since doing so later would scroll the log.
  await game.page.setViewport({ width, height });
  await reduceMotion(game.page);
  await freezeTime(game.page);
  await game.play(moves);
  for (const button of buttons) await game.press(button);
  await game.page.mouse.move(0, 0);
  await game.settled();

  const picture = Buffer.from(await game.page.screenshot());
  const path = `test/looks/baselines/${name}.png`;
  if (process.env.UPDATE_LOOKS) writeFileSync(path, picture);
  const [seen, baseline] = [picture, readFileSync(path)].map((bytes) => PNG.sync.read(bytes).data);
  const difference = new PNG({ width, height });
  const share = pixelmatch(seen, baseline, difference.data, width, height) / (width * height);
  if (share <= TOLERANCE) return;

  const folder = join(tmpdir(), 'applet-games-looks');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}.png`), picture);
  writeFileSync(join(folder, `${name}-difference.png`), PNG.sync.write(difference));
  throw new Error(`${(100 * share).toFixed(2)}% of the pixels differ. See ${folder}.`);
});
