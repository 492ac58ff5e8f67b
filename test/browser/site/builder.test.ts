import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import en from '../../../www/js/text/en';
import { GAMES } from '../../../www/js/games';
import { gameOn } from '../support';
import { clipboardOf, fill, noticeIn, textAt, useSite } from './support';

const site = useSite();

/** Opens the builder on a game, and types in these fields. */
async function build(tag, fields = {}) {
  const page = await site.visit('embed.html?lang=en');
  await page.click(`[value="${tag}"]`);
  for (const [name, text] of Object.entries(fields)) await fill(page, name, text);
  return page;
}

async function copy(page, kind) {
  await page.click(`#copy-${kind}`);
  expect(await noticeIn(page, '.ways')).toBe(en.copied);
  return clipboardOf(page);
}

async function playOffline(file) {
  const page = await site.newPage();
  await page.setOfflineMode(true);
  await page.goto(pathToFileURL(file.path).href);
  return gameOn(page);
}

test.each(Object.keys(GAMES))('the form has every attribute of %s', async (tag) => {
  const page = await build(tag);
  const observed = await page.evaluate((tag) => customElements.get(tag).observedAttributes, tag);
  const offered = await page.$$eval('#settings [name]', (all) => all.map(({ name }) => name));
  // Stencil also lists the properties' own names, which no attribute can have.
  const attributes = observed.filter((name) => name === name.toLowerCase());
  expect(new Set(offered)).toEqual(new Set([...attributes, 'lang']));
  expect(await page.$$('[data-text]:empty')).toEqual([]);
});

test('the live element and the code follow the form', async () => {
  const page = await build('fifteen-puzzle', { rows: '3', width: '300', 'storage-key': 'site' });
  await page.click('[name="without-log"]');
  await page.click('.languages [lang="fr"]');
  const game = gameOn(page);
  expect(await game.getState()).toMatchObject({ rows: 3, columns: 4 });
  expect(await game.part('log')).toBeUndefined();
  expect(await textAt(page, '#html-code')).toContain(
    '<fifteen-puzzle rows="3" width="300" lang="fr" storage-key="site" without-log>',
  );

  await game.play('R');
  await page.reload();
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['applet-games:language']);
});

test('the copied HTML plays with the downloaded script, whatever was typed', async () => {
  const key = '"><i>&amp;</script>';
  const page = await build('spider-marne', { deal: '7', 'storage-key': key });
  await page.select('[name="suits"]', '2');
  const html = await copy(page, 'html');
  const script = await site.download(page, '#download-script');
  expect(script.text).toBe(readFileSync('www/build/spider-marne.js', 'utf8'));
  expect(await page.$('i')).toBeNull();

  site.server.add(`/${script.name}`, script.text);
  const game = await site.openGame(html, { head: '' });
  expect(await game.getState()).toMatchObject({ suits: 2, deal: 7 });
  expect(await game.evaluate((element) => element.storageKey)).toBe(key);
});

describe('the iframe', () => {
  /** Shows this HTML on another origin, and gives its frame once the game is there. */
  async function frameElsewhere(page, html, headers = {}) {
    const address = site.server.add('/blog.html', html, headers);
    await page.goto(address.replace('127.0.0.1', 'localhost'));
    const frame = await (await page.$('iframe')).contentFrame();
    await frame.waitForSelector('fifteen-puzzle:defined');
    return frame;
  }

  test('is filled by the game, on another origin’s page that forbids scripts', async () => {
    const page = await build('fifteen-puzzle', { rows: '3', width: '400', height: '30rem' });
    const headers = { 'content-security-policy': "script-src 'none'" };
    const frame = await frameElsewhere(page, await copy(page, 'iframe'), headers);

    const element = await frame.$('fifteen-puzzle');
    await gameOn(frame).settled();
    expect(await gameOn(frame).getState()).toMatchObject({ rows: 3 });
    expect(await element.boundingBox()).toMatchObject({ width: 400, height: 480 });
  });

  test('plays in the sandbox that the manual asks for', async () => {
    const page = await build('fifteen-puzzle', {});
    const sandbox = 'sandbox="allow-scripts allow-same-origin"';
    const html = (await copy(page, 'iframe')).replace('<iframe', `<iframe ${sandbox}`);
    const game = gameOn(await frameElsewhere(page, html));

    expect(await page.$('iframe[sandbox]')).not.toBeNull();
    await game.play('R');
    expect(await game.hint()).toMatchObject({ move: 'L' });
  });

  test('keeps its game apart from the visitor’s own, and takes only known attributes', async () => {
    const page = await site.visit('frame.html?game=fifteen-puzzle&storage-key=site&onclick=1');
    await gameOn(page).play('R');
    await page.reload();
    expect(await gameOn(page).getState()).toMatchObject({ moveCount: 1 });
    expect(await page.$('[onclick]')).toBeNull();

    const own = gameOn(await site.visit('index.html'), 'fifteen-puzzle');
    expect(await own.getState()).toMatchObject({ moveCount: 0 });
  });

  test('says so when its address names no game', async () => {
    const page = await site.visit('frame.html?lang=en&game=script');
    expect(await textAt(page, 'main')).toBe(en.noSuchGame);
  });
});

describe('the single file', () => {
  test('plays and solves offline, with its picture inside', async () => {
    const page = await build('fifteen-puzzle', { board: '1 2/0 3', image: 'images/hero.svg' });
    const game = await playOffline(await site.download(page, '#download-page'));
    expect(await game.solve()).toMatchObject({ moves: 'L' });
    const tile = (await game.all('[part~="tile"]')).find(({ text }) => text === '3');
    await game.page.mouse.click(tile.centre.x, tile.centre.y);

    expect(await game.getLog()).toContain('You won!');
    expect(await game.evaluate((element) => element.image)).toMatch(/^data:image\/svg/);
    expect(await game.events('game-error')).toEqual([]);
  });

  test('says when it must leave pictures out', async () => {
    const page = await build('spider-marne', { deal: '1', 'card-images': '{rank}{suit}.png' });
    const file = await site.download(page, '#download-page');
    expect(await noticeIn(page, '.offline')).toBe(en.downloadedWithoutPictures);

    const game = await playOffline(file);
    await game.play('6-1');
    await game.settled();
    expect(await game.events('game-error')).toEqual([]);
  });

  test('says when the script cannot be had', async () => {
    const page = await build('spider-marne');
    await page.setOfflineMode(true);
    await page.click('#download-page');
    expect(await noticeIn(page, '.offline')).toBe(en.notDownloaded);
  });
});
