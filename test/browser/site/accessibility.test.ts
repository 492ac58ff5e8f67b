import axe from 'axe-core';
import { gameOn } from '../support';
import { useSite } from './support';

const site = useSite();

test.each([
  ['index.html?lang=en', 1280, 'light'],
  ['index.html?lang=fr', 320, 'dark'],
  ['index.html?lang=fr&game=fifteen-puzzle&seed=1', 320, 'light'],
  ['embed.html?lang=en', 1280, 'dark'],
  ['embed.html?lang=fr', 320, 'light'],
  ['frame.html?game=fifteen-puzzle', 320, 'dark'],
])('%s fits %i px and passes axe in %s', async (address, width, scheme) => {
  const page = await site.visit(address, { width, scheme });
  await (await page.$('[name="share"], #copy-html'))?.click();
  await gameOn(page).settled();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);

  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]))).toEqual([]);
});
