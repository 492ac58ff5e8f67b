import { TODAY, useBrowser } from './support';
import { reduceMotion } from './support/gestures';

const site = useBrowser();

test.each(['first', 'second'])('the %s test in a tab finds nothing left by another', async () => {
  const page = await site.open('');
  const found = await page.evaluate(() => ({
    stored: localStorage.length + sessionStorage.length,
    isStill: matchMedia('(prefers-reduced-motion)').matches,
    wasPrepared: 'prepared' in window,
  }));
  expect(found).toEqual({ stored: 0, isStill: false, wasPrepared: false });

  await reduceMotion(page);
  await page.evaluateOnNewDocument(() => (window.prepared = true));
  await page.evaluate(async () => {
    document.body.innerHTML = '<spider-marne storage-key="left"></spider-marne>';
    await document.body.firstChild.play('deal');
    sessionStorage.left = 'behind';
  });
});

test.each(['first', 'second'])('the %s test meets a known date and known draws', async () => {
  const page = await site.open('');
  const draw = (page) => page.evaluate(() => Math.floor(1000 * Math.random()));
  const draws = [await draw(page), await draw(page)];
  await page.reload();
  draws.push(await draw(page));
  expect(await page.evaluate(() => new Date().toLocaleDateString('sv'))).toBe(TODAY);
  draws.push(await draw(await site.open('')));
  expect(draws).toEqual([168, 768, 758, 785]);
});
