import { GAMES } from '../games.js';

/**
 * Sets the live element as the setup says, keeping the game in progress where the element does.
 *
 * @param {Element} stage
 * @param {import('../games.js').Setup} setup
 */
export function showPreview(stage, { tag, attributes }) {
  if (!stage.querySelector(tag)) stage.replaceChildren(document.createElement(tag));
  const game = stage.firstElementChild;

  for (const { name } of GAMES[tag].fields) {
    // A trial must leave nothing in this site's storage, where the visitor's own games are.
    if (name in attributes && name !== 'storage-key') game.setAttribute(name, attributes[name]);
    else game.removeAttribute(name);
  }
}
