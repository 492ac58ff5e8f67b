import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { gameOn, useBrowser } from '../browser/support';
import {
  INSTALL_TIME,
  expectHintFromWorker,
  npm,
  serveFolder,
  tarballIn,
  useScratchFolders,
} from '../package/support';

const site = useBrowser();
const scratchFolder = useScratchFolders();
let project;

beforeAll(() => {
  project = scratchFolder();
  cpSync('test/frameworks/app', project, { recursive: true });
  npm(project, 'install', '--include=dev', tarballIn(scratchFolder()));
  npm(project, 'run', 'build');
  serveFolder(site.server, join(project, 'dist'));
}, INSTALL_TIME);

describe.each(['react', 'vue'])('a %s app built with Vite', (framework) => {
  async function openApp() {
    const page = await site.newPage();
    await page.goto(`${site.server.origin}/${framework}/index.html`);
    await page.waitForSelector('spider-marne');
    const [fifteen, spider] = ['fifteen-puzzle', 'spider-marne'].map((tag) => gameOn(page, tag));
    // The buttons move as the games take their room.
    await spider.settled();
    // React edits a text node in place, which a wait for a selector does not notice.
    const shows = (id, text) =>
      page.waitForFunction(
        (id, text) => document.getElementById(id).textContent === text,
        { polling: 50 },
        id,
        text,
      );
    return { page, fifteen, spider, shows };
  }

  test('compiles, and its mistakes do not', () => {
    expect(() => npm(project, 'run', `check:${framework}`)).not.toThrow();
  });

  test('sets properties', async () => {
    const { fifteen, spider } = await openApp();
    expect(await fifteen.evaluate(({ rows }) => rows)).toBe(3);
    expect(await fifteen.part('log')).toBeUndefined();
    expect(await spider.evaluate(({ fourColors }) => fourColors)).toBe(true);
    expect(await spider.getState()).toMatchObject({ suits: 1, deal: 1 });
  });

  test('hears the first game start, and the one that a changed property starts', async () => {
    const { page, fifteen, shows } = await openApp();
    await shows('cells', '9');
    await page.click('#grow');
    await shows('cells', '12');
    expect(await fifteen.getState()).toMatchObject({ rows: 4, columns: 3 });
  });

  test('clears a seed, which leaves the board in order', async () => {
    const { page, fifteen } = await openApp();
    expect(await fifteen.getState()).toMatchObject({ shuffled: true });
    await page.click('#unseed');
    await fifteen.until(({ seed }) => Number(seed) !== 1);
    expect(await fifteen.getState()).toMatchObject({ shuffled: false });
  });

  test('calls a method, and hears the move', async () => {
    const { page, spider, shows } = await openApp();
    await page.click('#deal');
    await shows('last-move', 'deal, 4 left');
    expect(await spider.getState()).toMatchObject({ dealsLeft: 4 });
  });

  test('keeps the solvers in their workers', async () => {
    const { fifteen, spider } = await openApp();
    await expectHintFromWorker(fifteen);
    await expectHintFromWorker(spider);
  });
});
