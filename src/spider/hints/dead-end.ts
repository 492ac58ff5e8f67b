import { dealsLeft, isWon, type Position } from '../position';
import { anyMove, play, sourceOf, stepsIn } from '../search/moves';
import { keyOf } from '../search/seen';
import { Stacker, endsInCompleteRun } from '../search/stack';
import { strandsStock } from '../search/stock';

/** How many moves a proof may try. This keeps the worst case to a millisecond or two. */
const MOVE_LIMIT = 1200;

/**
 * Whether it is proved, from the visible cards and leaving the special rule aside, that no deal is
 * possible and that no moves can turn up a card or complete a run. False when it cannot tell.
 */
export function isDeadEnd(position: Position): boolean {
  const { piles, stock, completed } = position;
  if (stock.length === 0) return !isWon(position) && movesLeadNowhere(position);
  // Ten cards or more can be spread over the piles for a deal, unless a card turns up on the way.
  // Fewer always leave a pile free, so that any face-down card can be reached.
  const isAllFaceUp = piles.every(({ hidden }) => hidden.length === 0);
  return isAllFaceUp && strandsStock(completed.length, dealsLeft(position));
}

/** It stops at the first card that would turn up, so no unseen face has a say. */
function movesLeadNowhere({ piles }: Position): boolean {
  const stacker = new Stacker();
  const start = piles.map(({ hidden, cards }) => stacker.stackOf(hidden, cards));
  const tables = new Map([[keyOf(start), start]]);
  let tried = 0;
  // Iterating over a map also visits the entries added meanwhile: this is a breadth-first search.
  for (const table of tables.values()) {
    for (const step of stepsIn(table, anyMove, false)) {
      const next = [...table];
      play(next, step, stacker);
      const turnsUp = next[sourceOf(step)].hidden < table[sourceOf(step)].hidden;
      if (turnsUp || next.some(endsInCompleteRun) || ++tried > MOVE_LIMIT) return false;
      tables.set(keyOf(next), next);
    }
  }
  return true;
}
