import { addressOf } from '../address.js';
import { copyFrom } from '../hand-over.js';

/** For each game, the attributes that set the same challenge, from its state and saved start. */
const CHALLENGES = {
  'spider-marne': ({ suits, deal }, { layout }) => (deal === null ? { layout } : { suits, deal }),

  // A game that began in order sets no challenge, so its tiles go as the player has left them.
  'fifteen-puzzle': ({ shuffled, rows, tiles }, { board }) =>
    shuffled ? { board: board.replaceAll(' ', '-') } : { rows, board: tiles.join('-') },
};

/**
 * Makes the Share button give a link to the game's deal or board.
 *
 * @param {HTMLElement} game
 * @param {Element} tools
 * @param {import('../notice.js').Notice} notice
 */
export function offerLink(game, tools, notice) {
  const label = tools.querySelector('.link');
  const input = label.querySelector('input');

  tools.querySelector('[name="share"]').addEventListener('click', async () => {
    const tag = game.localName;
    const { start } = JSON.parse(await game.save());
    const attributes = CHALLENGES[tag](await game.getState(), start);
    input.value = addressOf('', { tag, attributes });
    label.hidden = false;
    await copyFrom(input, notice);
  });

  game.addEventListener('game-start', () => {
    label.hidden = true;
    notice.clear();
  });
}
