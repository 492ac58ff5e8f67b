import type { Work } from '../../game/search';
import { keyOf } from '../search/seen';
import type { Stack } from '../search/stack';
import {
  childOf,
  dealsLeft,
  everyStepOf,
  isDoomed,
  isWin,
  type SearchNode,
  type Quest,
} from './node';

const POSITIONS_PER_SLICE = 1000;
/** A search with this share of its limit in a single layer is too far from running out. */
const WIDEST_LAYER = 1 / 8;

/**
 * Tries every legal action, breadth first, and tells positions apart exactly. Every win makes the
 * same number of deals, so the first one found has the fewest moves.
 *
 * @returns a shortest win, `impossible`, or `unknown` if `limit` positions are too few to tell.
 */
export function* exhaust(quest: Quest, limit: number): Work<SearchNode | 'impossible' | 'unknown'> {
  const { root } = quest;
  if (isDoomed(root, quest)) return 'impossible';
  if (isWin(root)) return root;
  const seen = new Set([futureOf(root, quest)]);
  let examined = 0;
  for (let layer = [root], next: SearchNode[] = []; layer.length > 0; layer = next, next = []) {
    for (const node of layer) {
      const steps = everyStepOf(node, quest);
      for (const step of steps) {
        const child = childOf(node, step, quest);
        if (isDoomed(child, quest)) continue;
        if (isWin(child)) return child;
        const known = seen.size;
        if (seen.add(futureOf(child, quest)).size > known) next.push(child);
      }
      if (seen.size > limit || next.length > limit * WIDEST_LAYER) return 'unknown';
      examined += steps.length;
      if (examined >= POSITIONS_PER_SLICE) {
        yield examined;
        examined = 0;
      }
    }
  }
  return 'impossible';
}

/** Equal only for positions with the same future. */
function futureOf(node: SearchNode, quest: Quest): string {
  // Which pile is where only matters to a deal.
  const piles = dealsLeft(node, quest) > 0 ? node.piles : [...node.piles].sort(byHash);
  // The cards left say which runs are complete, and so which suit the bonus needs next.
  return keyOf(piles) + String.fromCharCode(node.dealt + Number(node.mayBury));
}

function byHash(a: Stack, b: Stack): number {
  return a.hash - b.hash;
}
