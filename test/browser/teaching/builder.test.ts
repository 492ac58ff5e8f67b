import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { clipboardOf, fill, pressButton, textAt } from '../site/support';
import { gameOn } from '../support';
import { expectAccessible, untilText, useClassroom, valueOf } from './support';

const site = useClassroom();
const PICTURE = 'demo/images/lighthouse.svg';

async function copy(page, way) {
  // It may still tell of an earlier copy.
  await page.$eval(`#${way} .notice`, (notice) => notice.replaceChildren());
  await pressButton(page, `#copy-${way}`);
  await untilText(page, `#${way} .notice`, 'Copied');
  return clipboardOf(page);
}

/** The game in the preview, once that has caught up with the form. */
async function previewOf(page) {
  await copy(page, 'iframe');
  return gameOn(await (await page.$('#preview iframe')).contentFrame());
}

async function lookOf(game) {
  await game.settled();
  return game.evaluate((element) => {
    const button = getComputedStyle(element.shadowRoot.querySelector('[part~="undo"]'));
    const tile = getComputedStyle(element.shadowRoot.querySelector('[part~="tile"]'));
    const colours = [button.backgroundColor, button.color, tile.background, tile.color];
    return { size: [element.offsetWidth, element.offsetHeight], colours };
  });
}

test.each([
  ['fifteen-puzzle', 'fr', 320, 'light'],
  ['spider-marne', 'en', 1280, 'dark'],
])('the form has every attribute of %s, labelled in %s', async (game, lang, width, scheme) => {
  const page = await site.builder({ game, lang, daily: '', width: 'big' }, { width, scheme });
  const observed = await page.evaluate((tag) => customElements.get(tag).observedAttributes, game);
  const labels = await page.$$eval('.field [id][name]', (controls) =>
    Object.fromEntries(controls.map(({ name, labels }) => [name, labels[0].textContent])),
  );
  // Stencil also lists the properties' own names, which no attribute can have.
  const attributes = observed.filter((name) => name === name.toLowerCase());
  expect(attributes.filter((name) => (labels[name] ?? name) === name)).toEqual([]);
  await expectAccessible(page);
});

test('nothing typed is lost to the other game, a reload or the Back button', async () => {
  const page = await site.builder();
  const board = '1 2 3\n4 0 5';
  await fill(page, 'board', board);
  await page.select('[name="lang"]', 'fr');
  await site.pick(page, 'pick-picture', PICTURE);
  await untilText(page, '#html .code', 'data:image/jpeg');
  await page.type('#game-spider-marne', ' ');
  await fill(page, 'deal', '12');
  const code = await copy(page, 'html');
  expect(code).toMatch(/<spider-marne deal="12" storage-key="spider-\w+" lang="fr"/);

  await page.reload();
  expect(await copy(page, 'html')).toBe(code);
  await Promise.all([page.waitForNavigation(), pressButton(page, '#open-check')]);
  await untilText(page, '#standard', '12');
  await page.goBack();
  await page.type('#game-fifteen-puzzle', ' ');
  expect(await valueOf(page, 'board')).toBe(board);
  expect(await copy(page, 'html')).toMatch(/board="1 2 3&#10;4 0 5".* image="data:image\/jpeg/);

  // Another tab has the address, but not the picture.
  await untilText(await site.visit(page.url()), '#field-image-remark', 'Choisissez-la de nouveau');
});

test('each game gets a key of its own, unless one is typed or it is cleared', async () => {
  const page = await site.builder();
  const keys = [await valueOf(page, 'storage-key')];
  await fill(page, 'seed', '1');
  keys.push(await valueOf(page, 'storage-key'));
  expect(new Set(keys).size).toBe(2);

  await fill(page, 'storage-key', 'mine');
  await fill(page, 'seed', '2');
  expect(await valueOf(page, 'storage-key')).toBe('mine');
  await fill(page, 'storage-key', ' ');
  await page.reload();
  expect(await copy(page, 'html')).not.toContain('storage-key');
});

test('every mistake is named at its field, and nothing is handed over', async () => {
  const page = await site.builder({ scheme: 'pink' });
  const mistakes = {
    rows: '3-3',
    columns: '40',
    width: 'big',
    board: '1 2/2 0',
    '--tile-color': 'red; x',
  };
  for (const [name, text] of Object.entries(mistakes)) await fill(page, name, text);
  await untilText(page, '#page .remark', 'Tile colour');

  const remarks = await page.$$eval('[aria-invalid="true"]', (controls) =>
    controls.map((control) => document.getElementById(`${control.id}-remark`).textContent),
  );
  expect(remarks).toEqual([
    'Rows: It must be a whole number from 2 to 32.',
    'Columns: It must be a whole number from 2 to 32.',
    expect.stringMatching(/^Starting board: .*tile 2 twice/),
    'Light or dark: Choose one from the list.',
    expect.stringMatching(/^Width: It must be a positive number/),
    expect.stringMatching(/^Tile colour: It must be a CSS colour/),
  ]);
  expect(await page.$$('.code:not(:empty)')).toEqual([]);
  await pressButton(page, '[name="page"]');
  await untilText(page, '#page .notice', 'Nothing was');
  expect(await page.evaluate(() => document.activeElement.name)).toBe('rows');
});

test('the snippet and the iframe look like the preview, in another site’s blank page', async () => {
  const key = '"><i>&amp;</script>';
  const look = { scheme: 'dark', '--tile-color': 'teal', width: '300', height: '80%' };
  const page = await site.builder({ seed: '5', 'without-log': '', 'storage-key': key, ...look });
  const preview = await previewOf(page);
  const [expected, { tiles }] = [await lookOf(preview), await preview.getState()];
  const [html, iframe] = [await copy(page, 'html'), await copy(page, 'iframe')];
  expect(await textAt(page, '#iframe .remark')).toContain('127.0.0.1');
  expect(iframe).toContain('allow="clipboard-write; fullscreen"');
  const script = await site.download(page, '#download-script');
  site.server.add(`/${script.name}`, script.text);

  const pasted = await site.openGame(html, { head: '' });
  expect(await lookOf(pasted)).toEqual(expected);
  expect(await pasted.evaluate((game) => game.storageKey)).toBe(key);

  // Until its script comes, the snippet holds the game's place.
  const waiting = await site.open(html.replace(/<script.*?<\/script>/, ''), { head: '' });
  const held = await (await waiting.$('fifteen-puzzle')).boundingBox();
  expect(held.width).toBe(expected.size[0]);
  expect(Math.abs(held.height - expected.size[1])).toBeLessThan(0.1 * expected.size[1]);
  await waiting.close();

  await pasted.page.bringToFront();
  const headers = { 'content-security-policy': "script-src 'none'" };
  const blog = site.server.add('/blog.html', `<!doctype html>${iframe}`, headers);
  await pasted.page.goto(blog.replace('127.0.0.1', 'localhost'));
  const frame = await (await pasted.page.$('iframe')).contentFrame();
  await frame.waitForSelector('fifteen-puzzle:defined');
  expect(await lookOf(gameOn(frame))).toEqual(expected);
  expect(await gameOn(frame).getState()).toMatchObject({ tiles });
});

describe('a picture’s address', () => {
  const OPEN = { 'access-control-allow-origin': '*' };
  const SVG = { 'content-type': 'image/svg+xml' };
  const ANSWERS = {
    '/open': [200, { ...SVG, ...OPEN }, readFileSync(PICTURE)],
    '/closed': [200, SVG, readFileSync(PICTURE)],
    '/page': [200, { 'content-type': 'text/html' }, '<p>Sign in</p>'],
    '/missing': [404, OPEN, ''],
  };
  // Any other path is never answered.
  const host = createServer(({ url }, response) => {
    const [status, headers, body] = ANSWERS[url] ?? [];
    if (status) response.writeHead(status, headers).end(body);
  });
  const at = (path) => `http://127.0.0.1:${host.address().port}${path}`;
  beforeAll(() => new Promise((resolve) => host.listen(0, '127.0.0.1', resolve)));
  afterAll(() => host.close().closeAllConnections());

  /** Has the page's patience run out only when `window.patience` is aborted. */
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => {
      AbortSignal.timeout = (delay) =>
        (window.patience = Object.assign(new AbortController(), { delay })).signal;
    });

  test('is checked before any download, with the cause and the way out', async () => {
    const page = await site.builder({ image: at('/hangs') }, { prepare });
    await untilText(page, '#page .remark', 'Checking the picture');
    const patience = await page.waitForFunction(() => window.patience);
    expect(await patience.evaluate(({ delay }) => delay)).toBe(8000);
    await patience.evaluate((patience) => patience.abort());
    await untilText(page, '#field-image-remark', 'within 8 seconds');

    for (const [path, cause] of [
      ['/page', 'a web page'],
      ['/missing', 'nothing at this address'],
      ['/closed', 'no CORS'],
    ]) {
      await fill(page, 'image', at(path));
      await untilText(page, '#field-image-remark', cause);
      expect(await page.$('[name="page"][aria-disabled="true"]')).not.toBeNull();
    }
    expect(await copy(page, 'html')).toContain(`image="${at('/closed')}"`);

    await fill(page, 'image', at('/open'));
    const file = await site.download(page, '[name="page"]');
    expect(file.text).toContain('image="data:image/jpeg');
  });
});

test('the single file speaks its language offline, and copies a signed result', async () => {
  const page = await site.builder({ game: 'spider-marne', deal: '1' });
  await page.select('[name="lang"]', 'es');
  const game = await site.playOffline(await site.download(page, '[name="page"]'), { width: 320 });
  expect(await game.evaluate(({ shadowRoot }) => shadowRoot.innerHTML)).toContain('Deshacer');
  await game.play('6-1');

  // Without a name nothing is handed in; without a clipboard the text is there to copy.
  await game.page.evaluate(() => delete Navigator.prototype.clipboard);
  await game.page.click('[name="copy"]');
  expect(await game.page.$('textarea')).toBeNull();
  await game.page.type('[name="name"]', 'Inés');
  await game.page.click('[name="copy"]');
  const result = await (await game.page.waitForSelector('textarea')).evaluate(({ value }) => value);
  expect(JSON.parse(result)).toMatchObject({ name: 'Inés', moves: '6-1x1' });
  await game.load(result);
  await game.settled();
  await expectAccessible(game.page);

  await page.bringToFront();
  await page.evaluate(() => (window.fetch = () => Promise.reject(new TypeError())));
  await pressButton(page, '[name="page"]');
  await untilText(page, '#page .notice', 'The game’s script could not be fetched');
});
