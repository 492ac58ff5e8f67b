import { KING, type Face } from '../cards';
import { PILE_COUNT, RUN_COUNT, dealsLeft, type Position } from '../position';

/** A pile as the player sees it. */
export interface SeenPile {
  /** How many of its cards are face down. */
  readonly hidden: number;
  /** The face-up cards, from bottom to top. */
  readonly cards: readonly Face[];
}

export type SeenTable = readonly SeenPile[];

/** All that a hint may know. It holds no unseen card, so a hint cannot cheat. */
export interface Sight {
  readonly piles: SeenTable;
  readonly dealsLeft: number;
  /** Whether the special rule is unspent. */
  readonly canBury: boolean;
  /** The earlier tables that moves could still lead back to, newest first. */
  readonly met: readonly SeenTable[];
}

/** `earlier` gives the previous positions of the line, newest first, and is read only as needed. */
export function sightOf(position: Position, earlier: Iterable<Position>): Sight {
  const met: SeenTable[] = [];
  for (const previous of earlier) {
    if (hasAdvanced(previous, position)) break;
    met.push(tableOf(previous));
  }
  return {
    piles: tableOf(position),
    dealsLeft: dealsLeft(position),
    canBury: position.buried === null,
    met,
  };
}

/** Whether something that no move takes back has happened between two positions of a line. */
function hasAdvanced(before: Position, after: Position): boolean {
  return (
    before.stock.length !== after.stock.length ||
    before.completed.length !== after.completed.length ||
    before.buried !== after.buried ||
    before.piles.some(({ hidden }, pile) => hidden.length !== after.piles[pile].hidden.length)
  );
}

/** The runs put away, from the cards that are left. */
export function completedRuns({ piles, dealsLeft }: Sight): number {
  const onTable = piles.reduce((sum, { hidden, cards }) => sum + hidden + cards.length, 0);
  return RUN_COUNT - (onTable + dealsLeft * PILE_COUNT) / KING;
}

function tableOf({ piles }: Position): SeenTable {
  return piles.map(({ hidden, cards }) => ({
    hidden: hidden.length,
    cards: cards.map(({ rank, suit }) => ({ rank, suit })),
  }));
}
