import { readFileSync } from 'node:fs';
import { gameOn, useBrowser } from '../support';
import { openDemo } from './support';

const site = useBrowser();

const SOURCE = readFileSync('demo/a-star.js', 'utf8');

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
  site.server.add('/demo/a-star.js', SOURCE.replace(given, changed));
  const page = await site.newPage();
  await page.goto(`${site.server.origin}/demo/a-star.html`);
  expect((await compare(page)).at(-1)).toMatch(verdict);
});
