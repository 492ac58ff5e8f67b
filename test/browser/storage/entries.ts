export const KEY = { 'storage-key': 'Key' };

export const nameOf = ({ tag }, entry = 'game') => `${tag}:${entry}:${KEY['storage-key']}`;

export const entriesOf = (page) => page.evaluate(() => ({ ...localStorage }));

export const putEntries = (page, entries) =>
  page.evaluate((entries) => void Object.assign(localStorage, entries), entries);

/** Waits until the stored game has these moves. */
export function untilStored(page, name, moves) {
  const isStored = (name, moves) => JSON.parse(localStorage.getItem(name))?.moves === moves;
  return page.waitForFunction(isStored, { polling: 50 }, name, moves);
}

export async function reload(game) {
  await game.page.reload();
  await game.settled();
}

/** Opens a game in a page that finds these entries in its storage. */
export async function openWith(site, entries, markup) {
  const page = await site.open('');
  await putEntries(page, entries);
  await page.close();
  return site.openGame(markup, { lang: 'en' });
}

/** Stops the page's timers, so that only leaving or hiding can store the game. */
export const stopTimers = (page) => page.evaluate(() => void (window.setTimeout = () => 1));
