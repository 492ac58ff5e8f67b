/** The cards of one suit from `high` down to `low`, in the layout notation. */
function run(suit: string, high = 'K', low = 'A'): string {
  const ranks = 'KQJT98765432A';
  const part = ranks.slice(ranks.indexOf(high), ranks.indexOf(low) + 1);
  return [...part].map((rank) => rank + suit).join(' ');
}

export const NEEDS_BURYING = `6H 4H 6S 2H | 9H / QS | QH / 3H / KH / TH | 9S / JS 8H | 5S /
  4S JH | 3S 2S / 7S | AH / 8S | 5H / KS TS 7H | AS / / H H H S S S`;

/** The one move is to take the 3, 2 and ace off the first pile's run. */
export const NEEDS_SPLITTING = `| ${run('S', '5')} / | ${run('S', 'K', '4')} /
  QS AH | KS / QH AS | KH / TS 2H | JS / TH 2S | JH / 8S 3H | 9S / 8H 3S | 9H /
  6S 4H | 7S / 6H 5H | 7H / / H H H S S`;

export const LOST_WITH_MOVES_LEFT = `4H 5S TS 7S JH | KH / 4S | 4S / QS 5H 8S | KS /
  2S TS AS | 9S / QS 7H | AH / 6S AS 3S | QH / 8S 3S 9H | 3H / 5S TH | KS / 7S JS JS 2S | 6S /
  2H 8H 6H | 9S / / H H H S S`;

/** Nine cards on the table can never fill the ten piles. */
export const STRANDED_STOCK = `KS / QS / JS / TS / 9S / 8S / 7S / 6S / 5S / /
  ${run('S', '4')} ${run('S')} ${run('S')} / S S S S S`;

/** The deal completes hearts and then spades, but the spades leave first. */
export const TWO_RUNS_IN_ONE_DEAL = `| ${run('H', 'K', '2')} / | ${run('S', 'K', '2')} /
  | ${run('H', 'K', '2')} / | ${run('C', 'K', '2')} / KC / QC / JC / TC / 9C / 8C 7C /
  AH AS AC AH ${run('C', '6')} / D D S`;

/** Finishing the hearts uncovers a complete run, and that another. */
export const STACKED_RUNS = `| ${run('S')} ${run('S')} ${run('H', 'K', '2')} / AH
  / / / / / / / / / / D D C C H`;

/** The quickest win finishes a run of hearts between the two of spades. */
export const BONUS_TAKES_LONGER = `| ${run('S', 'K', '2')} ${run('H', 'K', '2')} / AS AH /
  | ${run('H', 'K', '2')} / AH / / / / / / / / D D C C S`;

export const BONUS_FORFEITED = `| ${run('S', 'K', '2')} / AS / / / / / / / / / / H S H D D C C`;

export const ONE_TALL_PILE = `${[...'SHDCSHDC'].map((suit) => run(suit)).join(' ')} / / / / / / / / / /`;

export const NINE_DEALS_TO_COME = `${run('S', 'K', '2')} / AS / KS / / / / / / / /
  ${run('S', 'Q')} ${[...'SSSSSS'].map((suit) => run(suit)).join(' ')}`;
