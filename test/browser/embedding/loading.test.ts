import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { FIFTEEN, GAMES, SPIDER, untilDrawn, winByMouse } from '../interface/games';
import { SCRIPT, gameOn, useBrowser } from '../support';

const site = useBrowser();

const scripts = (...names) =>
  names.map((name) => `<script src="/dist/${name}.js"></script>`).join('');

test.each([
  ['applet-games', 'applet-games'],
  ['fifteen-puzzle', 'spider-marne'],
  ['spider-marne', 'applet-games'],
])('%s.js and %s.js can share a page', async (...names) => {
  const body = GAMES.map((kind) => kind.nearWin({ height: 420 })).join('');
  const page = await site.open(body, { head: scripts(...names) });
  for (const kind of GAMES) await winByMouse(gameOn(page, kind.tag), kind);
  expect(await gameOn(page).events('game-start')).toHaveLength(2);
});

test('from file://, with one script, hints included', async () => {
  const page = await site.newPage();
  await page.goto(pathToFileURL('test/browser/embedding/local.html').href);
  for (const { tag } of GAMES) expect(await gameOn(page, tag).hint()).not.toBeNull();
});

describe.each([
  [FIFTEEN.tag, { rows: 3, columns: 5, shuffled: true }],
  [SPIDER.tag, { suits: 2, deal: 99 }],
])('%s, given properties one by one', (tag, properties) => {
  test.each(['before it is defined', 'before it goes in', 'after it goes in'])(
    '%s, starts one game',
    async (moment) => {
      const page = await site.open('', { head: moment.endsWith('defined') ? '' : SCRIPT });
      await page.evaluate(
        async (tag, properties, isInFirst) => {
          const element = document.createElement(tag);
          if (isInFirst) document.body.append(element);
          for (const [name, value] of Object.entries(properties)) element[name] = await value;
          if (!isInFirst) document.body.append(element);
        },
        tag,
        { ...properties, withoutLog: true },
        moment.startsWith('after'),
      );
      await page.addScriptTag({ url: '/dist/applet-games.js' });
      await untilDrawn(page, tag);
      const game = gameOn(page);
      expect(await game.part('log')).toBeUndefined();
      expect(await game.events('game-start')).toMatchObject([{ state: properties }]);

      await game.evaluate((element) => (element.withoutLog = false));
      await untilDrawn(page, tag, '[part~=log]');
    },
  );
});

test('in a page that comes slowly, a game waits for its params and no longer', async () => {
  let stream;
  const server = createServer((request, response) => {
    if (request.url !== '/') return response.end();
    stream = response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' });
    stream.write(`<!doctype html><script src="${site.server.origin}/dist/applet-games.js"></script>
      <fifteen-puzzle><param name="rows" value="2">`);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  try {
    const page = await site.newPage();
    const loaded = page.goto(`http://127.0.0.1:${server.address().port}/`);
    await page.waitForSelector('param');
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
    stream.write('<param name="columns" value="3"></fifteen-puzzle><p>More to come');
    await untilDrawn(page, FIFTEEN.tag);
    stream.end();
    await loaded;
    const starts = await gameOn(page).events('game-start');
    expect(starts).toMatchObject([{ state: { rows: 2, columns: 3 } }]);
  } finally {
    server.closeAllConnections();
    server.close();
  }
});
