import { GAMES } from './games.js';

/**
 * The address of one of the site's pages, with a game's setup as its query.
 *
 * @param {string} page Relative to this one, which is the empty text.
 * @param {import('./games.js').Setup} setup
 * @returns {string}
 */
export function addressOf(page, { tag, attributes }) {
  const address = new URL(page, location.href);
  address.search = new URLSearchParams({ game: tag, ...attributes });
  return address.href;
}

/**
 * The setup that this page's address names, if any. Anyone can write an address, so only the
 * game's own attributes are taken; the element checks their values.
 *
 * @param {(name: string) => boolean} isWanted
 * @returns {import('./games.js').Setup | null}
 */
export function setupInAddress(isWanted) {
  const query = new URLSearchParams(location.search);
  const tag = query.get('game');
  if (!Object.hasOwn(GAMES, tag)) return null;

  const names = GAMES[tag].fields.map(({ name }) => name).filter(isWanted);
  const given = [...query].filter(([name]) => names.includes(name));
  return { tag, attributes: Object.fromEntries(given) };
}
