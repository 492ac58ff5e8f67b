import en from '../../../www/js/text/en';
import { clipboardOf, fifteenOn, noticeIn, spiderOn, useSite } from './support';

const site = useSite();

const LAST_RUN = '| KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S / AS / / / / / / / / / / H H D D C C S';

const storageOf = (page) => page.evaluate(() => ({ ...localStorage }));

async function share(page, tag) {
  await page.click(`#${tag} [name="share"]`);
  expect(await noticeIn(page, `#${tag}`)).toBe(en.copied);
  return clipboardOf(page);
}

test('a link gives the deal from its start', async () => {
  const page = await site.visit('index.html?lang=en');
  const { deal, piles } = await spiderOn(page).getState();
  await spiderOn(page).play('deal');
  const link = await share(page, 'spider-marne');
  expect(link).toBe(`${site.server.origin}/www/index.html?game=spider-marne&suits=4&deal=${deal}`);

  expect(await spiderOn(await site.visit(link)).getState()).toMatchObject({ deal, piles });
});

test('a link gives a position that has no deal number', async () => {
  const page = await site.visit(`index.html?lang=en&game=spider-marne&layout=${LAST_RUN}`);
  const guest = spiderOn(await site.visit(await share(page, 'spider-marne')));
  await guest.play('2-1');
  expect(await guest.getState()).toMatchObject({ status: 'won' });
});

test.each([
  ['a shuffled board from its start', 'board=1 2 3/0 4 5', [1, 2, 3, 0, 4, 5], 'L'],
  ['a board shuffled by hand as it stands', 'rows=2&columns=3', [1, 2, 3, 4, 0, 5], 'R'],
])('a link gives %s', async (_, query, tiles, move) => {
  const page = await site.visit(`index.html?lang=en&game=fifteen-puzzle&${query}`);
  await fifteenOn(page).play(move);
  const guest = await site.visit(await share(page, 'fifteen-puzzle'));
  expect(await fifteenOn(guest).getState()).toMatchObject({ rows: 2, tiles, moveCount: 0 });
});

test('a shared game survives a reload, and leaves the visitor’s own as it was', async () => {
  const page = await site.visit('index.html');
  await spiderOn(page).play('deal');
  const { piles } = await spiderOn(page).getState();
  const link = `${site.server.origin}/www/index.html?game=spider-marne&deal=1&storage-key=site`;
  await page.goto(link);
  const stored = await storageOf(page);

  await spiderOn(page).play('6-1');
  await page.reload();
  expect(await spiderOn(page).getState()).toMatchObject({ deal: 1, moveCount: 1 });
  expect(await storageOf(page)).toEqual(stored);

  // The link back names the folder, which a static host answers with its index.
  site.server.add('/www/', await (await fetch(link)).text(), { 'content-type': 'text/html' });
  await Promise.all([page.waitForNavigation(), page.click('.shared-banner a')]);
  expect(await spiderOn(page).getState()).toMatchObject({ piles, dealsLeft: 4 });

  await page.goto(link);
  expect(await spiderOn(page).getState()).toMatchObject({ deal: 1, moveCount: 0 });
});

test('without a clipboard, the link is shown and selected', async () => {
  const page = await site.visit('index.html?lang=en');
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await page.click('#spider-marne [name="share"]');
  expect(await noticeIn(page, '#spider-marne')).toBe(en.copyByHand);
  expect(await page.evaluate(() => String(getSelection()))).toContain('?game=spider-marne');
});

test('a damaged link says what is wrong, as text, and sets nothing else', async () => {
  const page = await site.visit('index.html?game=fifteen-puzzle&board=<i>x&image=a.png&onclick=1');
  const game = fifteenOn(page);
  expect(await game.textOf('message')).toContain('<i>x');
  expect(await game.evaluate((element) => element.getAttributeNames())).toEqual(['width', 'board']);
});

test('a link to no known game shows the visitor’s own', async () => {
  const page = await site.visit('index.html?game=constructor');
  expect(await page.$$('[storage-key]')).toHaveLength(2);
});
