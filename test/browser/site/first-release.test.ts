// The fixture holds what the first release's site stored and the links that it gave.
import { readFileSync } from 'node:fs';
import { gameIn, useSite } from './support';

const site = useSite();

const released = JSON.parse(readFileSync('test/browser/site/fixtures/site-1.json', 'utf8'));

/** Goes to an address of the site, in a tab that holds these entries. */
async function returnTo(address, area, entries) {
  const page = await site.visit('index.html');
  await page.evaluate((area, entries) => void Object.assign(window[area], entries), area, entries);
  await page.goto('about:blank');
  await page.goto(`${site.server.origin}/www/${address}`);
  return gameIn(page);
}

test.each(released.links)('its link $address opens', async ({ address, state }) => {
  const game = await gameIn(await site.visit(address));
  expect(await game.getState()).toMatchObject(state);
});

test.each(['spider-marne', 'fifteen-puzzle'])(
  'its bookmark of %s leads to the stored game, records and language',
  async (tag) => {
    const game = await returnTo(`#${tag}`, 'localStorage', released.localStorage);
    expect(await game.getState()).toMatchObject(released.games[tag]);
    const { records } = JSON.parse(released.localStorage[`${tag}:records:site`]);
    expect(await game.evaluate((element) => element.getRecords())).toMatchObject(records);
    expect(await game.page.$eval('html', ({ lang }) => lang)).toBe('fr');
    expect(await game.page.$('dialog')).toBeNull();
  },
);

test('a shared game left open in a tab keeps its moves', async () => {
  const { address, sessionStorage } = released.openTab;
  const game = await returnTo(address, 'sessionStorage', sessionStorage);
  await game.until(async (element) => (await element.getState()).moveCount > 0);
  expect(await game.getState()).toMatchObject({ deal: 1, moveCount: 1 });
});
