import { setupInAddress } from '../address.js';
import { recall, remember } from '../storage.js';

/** A link chooses a game and no more: it can neither reach storage nor fetch a picture. */
const SHAREABLE = ['suits', 'deal', 'layout', 'rows', 'columns', 'board', 'seed', 'shuffle-moves'];

/** If the address shares a game, shows that one alone, in place of the visitor's own. */
export function showSharedGame() {
  const setup = setupInAddress((name) => SHAREABLE.includes(name));
  if (!setup) return;

  const game = document.querySelector(setup.tag);
  game.removeAttribute('storage-key');
  for (const [name, value] of Object.entries(setup.attributes)) game.setAttribute(name, value);
  document.querySelector(`.game:not(#${setup.tag})`).remove();

  const banner = document.querySelector('.shared-banner');
  banner.querySelector('a').hash = setup.tag;
  banner.hidden = false;
  keepThroughReloads(game, `shared:${JSON.stringify(setup)}`);
}

/**
 * Keeps a shared game in this tab only. Following the link again starts it afresh.
 *
 * @param {HTMLElement} game
 * @param {string} name
 */
async function keepThroughReloads(game, name) {
  const [{ type: arrival }] = performance.getEntriesByType('navigation');
  const saved = arrival === 'navigate' ? null : recall('sessionStorage', name);
  const keep = async () => remember('sessionStorage', name, await game.save());
  game.addEventListener('game-start', keep);
  game.addEventListener('game-move', keep);

  await customElements.whenDefined(game.localName);
  // A save that no longer loads leaves the link's own game in place.
  if (saved) await game.load(saved).catch(keep);
}
