import { KING, SUITS, type Face } from '../cards';
import { isStockStranded } from '../moves';
import { isWon, type Pile, type Position } from '../position';

/** How many moves a proof may try. This keeps the worst case to a millisecond or two. */
const MOVE_LIMIT = 1200;
/** Leaves a gap between suits, so that two codes differ by one only within a run. */
const CODES_PER_SUIT = 16;
/** No card has this code. */
const PILE_SEPARATOR = '|';

/** Each pile's face-up cards, one character a card, so that a table is cheap to copy and compare. */
type Table = readonly string[];

/**
 * Whether it is proved, from the visible cards and leaving the special rule aside, that no deal is
 * possible and that no moves can turn up a card or complete a run. False when it cannot tell.
 */
export function isDeadEnd(position: Position): boolean {
  if (isWon(position)) return false;
  // Ten cards or more can be spread over the piles for a deal, unless a card turns up on the way.
  // Fewer always leave a pile free, so that any face-down card can be reached.
  if (position.stock.length > 0) {
    return isStockStranded(position) && position.piles.every(({ hidden }) => hidden.length === 0);
  }
  return movesLeadNowhere(position);
}

function movesLeadNowhere({ piles }: Position): boolean {
  const start: Table = piles.map(({ cards }) => String.fromCharCode(...cards.map(codeOf)));
  const tables = new Map([[start.join(PILE_SEPARATOR), start]]);
  let tried = 0;
  // Iterating over a map also visits the entries added meanwhile: this is a breadth-first search.
  for (const table of tables.values()) {
    for (const next of tablesAfterOneMove(table)) {
      const advances = next.some(
        (cards, pile) => cards !== table[pile] && hasAdvanced(cards, piles[pile]),
      );
      if (advances || ++tried > MOVE_LIMIT) return false;
      tables.set(next.join(PILE_SEPARATOR), next);
    }
  }
  return true;
}

/** Whether a pile left with these face-up cards turns up another, or has a complete run. */
function hasAdvanced(cards: string, { hidden }: Pile): boolean {
  return cards === '' ? hidden.length > 0 : topRunLength(cards) === KING;
}

function tablesAfterOneMove(table: Table): Table[] {
  const tables: Table[] = [];
  const firstEmpty = table.indexOf('');
  table.forEach((source, from) => {
    for (let start = source.length - topRunLength(source); start < source.length; start++) {
      const rankNeeded = rankAt(source, start) + 1;
      table.forEach((target, to) => {
        const fits = target ? rankAt(target, target.length - 1) === rankNeeded : to === firstEmpty;
        if (!fits) return;
        const next = [...table];
        next[from] = source.slice(0, start);
        next[to] = target + source.slice(start);
        tables.push(next);
      });
    }
  });
  return tables;
}

function codeOf({ rank, suit }: Face): number {
  return SUITS.indexOf(suit) * CODES_PER_SUIT + rank;
}

function rankAt(cards: string, place: number): number {
  return cards.charCodeAt(place) % CODES_PER_SUIT;
}

function topRunLength(cards: string): number {
  let start = Math.max(0, cards.length - 1);
  while (start > 0 && cards.charCodeAt(start - 1) === cards.charCodeAt(start) + 1) start--;
  return cards.length - start;
}
