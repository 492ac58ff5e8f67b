import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { gameOn, useBrowser } from '../support';
import { openDemo } from './support';

const site = useBrowser();

const folder = mkdtempSync(join(tmpdir(), 'applet-games-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Unpacks the site's zip and changes the search, as a student does, then opens the page. */
async function openChanged(given, changed) {
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync('www/demo/a-star.zip')))) {
    if (name.endsWith('/')) mkdirSync(join(folder, name), { recursive: true });
    else writeFileSync(join(folder, name), bytes);
  }
  const source = join(folder, 'a-star/a-star.js');
  writeFileSync(source, readFileSync(source, 'utf8').replace(given, changed));
  return openDemo(site, 'a-star.html', join(folder, 'a-star'));
}

/** Presses the button, and gives the verdict with each row's moves. */
async function compare(page) {
  await page.click('#run');
  await page.waitForSelector('#run:enabled');
  return page.$$eval('output, .moves', (all) => all.map(({ textContent }) => textContent));
}

test('from a file, the A* given finds a shortest solution, and the board plays it', async () => {
  const page = await openDemo(site, 'a-star.html');
  expect(await compare(page)).toEqual(['31', '31', 'Your solution is a shortest one.']);
  await gameOn(page).until(async (element) => (await element.getState()).moveCount > 0);
});

test.each([
  ['return manhattan(board)', 'return 3 * manhattan(board)', 'longer than ours'],
  ['200_000', '10', 'gave up'],
  ['return manhattan(board)', 'return mahnattan(board)', 'mahnattan is not defined'],
])('a student who turns %s into %s is told the outcome', async (given, changed, verdict) => {
  const page = await openChanged(given, changed);
  expect((await compare(page)).at(-1)).toMatch(verdict);
});
