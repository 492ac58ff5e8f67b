import { SCRIPT } from '../support';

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
export function openWith(site, entries, markup) {
  // The page puts them there itself, since what another tab stores arrives a moment late.
  const head = `<script>Object.assign(localStorage, ${JSON.stringify(entries)})</script>${SCRIPT}`;
  return site.openGame(markup, { head, lang: 'en' });
}
