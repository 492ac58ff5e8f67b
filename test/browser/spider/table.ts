const RANKS = [...'KQJT98765432A'];

/** `run('9', '5')` is `9S 8S 7S 6S 5S`. */
export const run = (high, low, suit = 'S') =>
  RANKS.slice(RANKS.indexOf(high), RANKS.indexOf(low) + 1)
    .map((rank) => rank + suit)
    .join(' ');

export const layout = (piles, stock, completed) =>
  [...piles, ...Array(10 - piles.length).fill(''), stock, completed].join(' / ');

export const ONE_MOVE_LEFT = layout([`| ${run('K', '2')}`, 'AS'], '', 'H H D D C C S');

/** Two runs over ten piles; the last two are empty. */
export const OPEN_TABLE = layout(
  [
    'KS | 9S 8S 7S',
    'QS | TH',
    'JS | TS',
    '| KH 5S 4H',
    `${run('Q', 'J', 'H')} | 9H`,
    `${run('8', '5', 'H')} | 6S`,
    '3H 2H AH | 4S',
    `| ${run('3', 'A')}`,
  ],
  '',
  'S S S H H H',
);

/** The ace completes a run, which leaves three cards to fill ten piles. */
export const TRAP = layout(
  [`| ${run('K', '2')}`, 'AS', `| ${run('K', 'J')}`],
  run('T', 'A'),
  'S S S S S S',
);

/** Only even cards show, and only the first pile has a face-down card. */
export const ONLY_BURY = layout(
  [
    'JS | QS',
    '| KS KS QS',
    '| JS 9S TS',
    '| 9S TS',
    '| 7S 8S',
    '| 7S 8S',
    '| 5S 6S',
    '| 5S 6S',
    '| 3S 3S 2S 4S',
    '| AS AS 2S 4S',
  ],
  '',
  'S S S S S S',
);

export const STUCK = ONLY_BURY.replace('JS | QS', '| JS QS');

/** The face-up cards of a pile, from bottom to top, each with a point where it shows. */
export async function cardsOf(game, pile) {
  const [columns, faceUp] = await Promise.all(['[part=pile]', '[data-card]'].map(game.all));
  const column = columns[pile - 1];
  const cards = faceUp
    .filter(
      ({ centre, y }) => Math.abs(centre.x - column.centre.x) < 2 && y < column.y + column.height,
    )
    .sort((one, other) => one.y - other.y);
  return cards.map((card) => ({
    ...card,
    grip: { x: card.centre.x, y: card.y + card.height / 12 },
  }));
}

/** Where to take hold of a pile's top `count` cards. */
export const gripOf = async (game, pile, count = 1) => (await cardsOf(game, pile)).at(-count).grip;

/** The foot of a column, well below its cards. */
export async function footOf(game, pile) {
  const { centre, y, height } = (await game.all('[part=pile]'))[pile - 1];
  return { x: centre.x, y: y + height - 20 };
}

export const click = (game, { x, y }) => game.page.mouse.click(x, y);

export const pileOf = async (game, pile) => (await game.getState()).piles[pile - 1].cards.join(' ');

/** The cards lit in a way, and the empty piles by their numbers. */
export async function marked(game, mark) {
  await game.settled();
  return game.evaluate(({ shadowRoot }, mark) => {
    const piles = [...shadowRoot.querySelectorAll('[part=pile]')];
    return [...shadowRoot.querySelectorAll(`[data-mark=${mark}]`)]
      .map((lit) => lit.dataset.card ?? String(piles.indexOf(lit) + 1 || 'stock'))
      .sort();
  }, mark);
}

/** Changes a setting as the player does: a box is ticked, or a choice is picked by its label. */
export async function choose(game, name, label?) {
  await game.press('settings');
  await game.settled();
  const field = `spider-marne >>> [name=${name}]`;
  await (label ? game.page.select(field, label) : game.page.click(field));
  await game.page.keyboard.press('Escape');
}

export const played = async (game) => (await game.events('game-move')).map(({ moves }) => moves);
