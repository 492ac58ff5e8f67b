import en from '../../../www/js/text/en';
import fr from '../../../www/js/text/fr';
import { fifteenOn, fill, noticeIn, spiderOn, textAt, useSite } from './support';

const site = useSite();

const speaking = (languages) => (page) =>
  page.evaluateOnNewDocument((value) => {
    Object.defineProperty(navigator, 'languages', { value });
  }, languages);

test('both games resume where the player left off, at the size that was chosen', async () => {
  const page = await site.visit('index.html');
  await fifteenOn(page).settled();
  await fill(page, 'rows', '3');
  await fill(page, 'columns', '5');
  await page.click('.board-size button');
  const { tiles, ...board } = await fifteenOn(page).getState();
  expect(board).toMatchObject({ rows: 3, columns: 5, shuffled: true, solvable: true });
  await spiderOn(page).play('deal');
  const { piles } = await spiderOn(page).getState();

  await page.reload();
  expect(await spiderOn(page).getState()).toMatchObject({ piles, dealsLeft: 4 });
  expect(await fifteenOn(page).getState()).toMatchObject({ tiles });
  expect(await page.$eval('[name="columns"]', (input) => input.value)).toBe('5');
});

test('a link to the second game lands on it', async () => {
  const page = await site.visit('index.html#fifteen-puzzle');
  await fifteenOn(page).settled();
  const { y } = await (await page.$('#fifteen-puzzle')).boundingBox();
  expect(Math.abs(y)).toBeLessThan(50);
});

test('the site asks only for its own files, and finds them all', async () => {
  const responses = [];
  const prepare = (page) => page.on('response', (response) => responses.push(response));
  for (const address of ['index.html', 'embed.html', 'frame.html?game=spider-marne']) {
    await site.visit(address, { prepare });
  }
  const isOwn = (response) =>
    response.ok() && response.url().includes(`${site.server.origin}/www/`);
  expect(responses.filter((response) => !isOwn(response)).map((r) => r.url())).toEqual([]);
});

test('the site works where storage is forbidden', async () => {
  const forbid = () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Forbidden', 'SecurityError');
      },
    });
  };
  const page = await site.visit('index.html', { prepare: (p) => p.evaluateOnNewDocument(forbid) });
  await page.click('.languages [lang="fr"]');
  expect(await textAt(page, 'h1')).toBe(fr.playHeading);
});

describe('language', () => {
  test('French and English have the same texts', () => {
    expect(Object.keys(fr)).toEqual(Object.keys(en));
  });

  test.each([
    ['', ['de', 'fr-CA', 'en'], fr],
    ['', ['de'], en],
    ['?lang=en', ['fr'], en],
  ])('with the query "%s" and a browser set to %j', async (query, languages, texts) => {
    const page = await site.visit(`index.html${query}`, { prepare: speaking(languages) });
    expect(await page.title()).toBe(texts.playTitle);
    expect(await page.$$('[data-text]:empty')).toEqual([]);
  });

  test('a change reaches the games, keeps them, and lasts', async () => {
    const page = await site.visit('index.html?lang=en');
    await fifteenOn(page).play('R');
    await page.click('.languages [lang="fr"]');
    expect((await fifteenOn(page).getLog()).at(-1)).toMatch(/^1 Coup: #1 /);

    await page.reload();
    expect(await textAt(page, 'h1')).toBe(fr.playHeading);
  });
});

describe('files', () => {
  const IMPORT = '#fifteen-puzzle [name="import"]';

  test.each([
    ['fifteen-puzzle', fifteenOn, 'R2 D'],
    ['spider-marne', spiderOn, 'deal'],
  ])('an exported %s comes back with its history', async (tag, on, moves) => {
    const page = await site.visit('index.html?lang=en');
    await on(page).play(moves);
    const exported = await on(page).getState();
    const file = await site.download(page, `#${tag} [name="export"]`);
    expect(file.name).toBe(`${tag}.json`);

    await on(page).newGame();
    await site.upload(page, `#${tag} [name="import"]`, file.text);
    expect(await noticeIn(page, `#${tag}`)).toBe(en.imported);
    expect(await on(page).getState()).toEqual({ ...exported, elapsed: expect.any(Number) });
  });

  test.each([
    ['is not JSON', 'Dear diary', 'not complete, valid JSON'],
    ['holds the other game', '{"game":"spider-marne","version":1}', 'spider-marne'],
    ['holds markup', '{"game":"<i>x</i>","version":1}', '<i>x</i>'],
    ['is huge', ' '.repeat(10_000_001), 'too large'],
  ])('a file that %s is refused with the reason', async (_, content, reason) => {
    const page = await site.visit('index.html?lang=en');
    await fifteenOn(page).play('R');
    await site.upload(page, IMPORT, content);
    expect(await noticeIn(page, '#fifteen-puzzle')).toContain(reason);
    expect(await fifteenOn(page).getState()).toMatchObject({ moveCount: 1 });
  });
});
