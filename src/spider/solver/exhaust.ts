import type { Work } from '../../game/search';
import {
  childOf,
  dealsLeft,
  everyStepOf,
  isDoomed,
  isWin,
  type SearchNode,
  type Quest,
} from './node';
import { PileNumbers } from './pile-numbers';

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
  const numbers = new PileNumbers();
  const seen = new Set([futureOf(root, quest, numbers)]);
  let examined = 0;
  for (let layer = [root], next: SearchNode[] = []; layer.length > 0; layer = next, next = []) {
    for (const node of layer) {
      const steps = everyStepOf(node, quest);
      for (const step of steps) {
        const child = childOf(node, step, quest);
        if (isDoomed(child, quest)) continue;
        if (isWin(child)) return child;
        const known = seen.size;
        if (seen.add(futureOf(child, quest, numbers)).size > known) next.push(child);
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
function futureOf(node: SearchNode, quest: Quest, numbers: PileNumbers): string {
  const piles = node.piles.map((pile) => numbers.numberOf(pile));
  // Which pile is where only matters to a deal.
  if (dealsLeft(node, quest) === 0) piles.sort((a, b) => a - b);
  // The cards left say which runs are complete, and so which suit the bonus needs next.
  return [...piles, node.dealt + Number(node.mayBury)].join();
}
