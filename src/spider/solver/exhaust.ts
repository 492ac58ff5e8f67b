import { everyActionOf } from './actions';
import {
  childOf,
  isDoomed,
  isWin,
  stockLeft,
  type SearchNode,
  type Quest,
  type Slices,
} from './node';
import { EMPTY, topRunCode, type Stack } from './stack';

const POSITIONS_PER_SLICE = 1000;
/** A search with this share of its limit in a single layer is too far from running out. */
const WIDEST_LAYER = 1 / 8;
const END_OF_PILE = 0;

/**
 * Tries every legal action, breadth first, and tells positions apart exactly. Every win makes the
 * same number of deals, so the first one found has the fewest moves.
 *
 * @returns a shortest win, `impossible`, or `unknown` if `limit` positions are too few to tell.
 */
export function* exhaust(
  root: SearchNode,
  quest: Quest,
  limit: number,
): Slices<SearchNode | 'impossible' | 'unknown'> {
  if (isDoomed(root, quest)) return 'impossible';
  if (isWin(root)) return root;
  const seen = new Set([keyOf(root, quest)]);
  let examined = 0;
  for (let layer = [root], next: SearchNode[] = []; layer.length > 0; layer = next, next = []) {
    for (const node of layer) {
      const actions = everyActionOf(node, quest);
      for (const action of actions) {
        const child = childOf(node, action, quest);
        if (isDoomed(child, quest)) continue;
        if (isWin(child)) return child;
        const known = seen.size;
        if (seen.add(keyOf(child, quest)).size > known) next.push(child);
      }
      if (seen.size > limit || next.length > limit * WIDEST_LAYER) return 'unknown';
      examined += actions.length;
      if (examined >= POSITIONS_PER_SLICE) {
        yield examined;
        examined = 0;
      }
    }
  }
  return 'impossible';
}

/** Equal only for positions with the same future. */
function keyOf(node: SearchNode, quest: Quest): string {
  // Which pile is where only matters to a deal.
  const piles = stockLeft(node, quest) > 0 ? node.piles : [...node.piles].sort(byHash);
  // The cards left say which runs are complete, and so which suit the bonus needs next.
  const codes = [node.dealt, Number(node.mayBury)];
  for (const pile of piles) {
    for (let run = pile; run !== EMPTY; run = run.beneath) codes.push(topRunCode(run));
    codes.push(END_OF_PILE);
  }
  return String.fromCharCode(...codes);
}

function byHash(a: Stack, b: Stack): number {
  return a.hash - b.hash;
}
