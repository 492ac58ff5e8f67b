import { DEAL, anyMove, movesAndBurialsOf } from './actions';
import { childOf, isDoomed, isWin, stockLeft, type Node, type Quest, type Slices } from './node';
import { EMPTY, topRunCode, type Stack } from './stack';

const POSITIONS_PER_SLICE = 500;

/**
 * Tries every legal action, breadth first, and tells positions apart exactly. Every win makes the
 * same number of deals, so the first one found has the fewest moves.
 *
 * @returns a shortest win, `impossible`, or `unknown` if there are over `limit` positions.
 */
export function* exhaust(
  root: Node,
  quest: Quest,
  limit: number,
): Slices<Node | 'impossible' | 'unknown'> {
  if (isDoomed(root, quest)) return 'impossible';
  if (isWin(root)) return root;
  const seen = new Set([keyOf(root, quest)]);
  let examined = 0;
  for (let layer = [root], next: Node[] = []; layer.length > 0; layer = next, next = []) {
    for (const node of layer) {
      const actions = movesAndBurialsOf(node, anyMove);
      if (stockLeft(node, quest) > 0 && !node.piles.includes(EMPTY)) actions.push(DEAL);
      for (const action of actions) {
        const child = childOf(node, action, quest);
        if (isDoomed(child, quest)) continue;
        if (isWin(child)) return child;
        const known = seen.size;
        if (seen.add(keyOf(child, quest)).size > known) next.push(child);
      }
      if (seen.size > limit) return 'unknown';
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
function keyOf(node: Node, quest: Quest): string {
  const piles = node.piles.map(describe);
  // Which pile is where only matters to a deal.
  if (stockLeft(node, quest) === 0) piles.sort();
  // The cards left say which runs are complete, and so which suit the bonus needs next.
  return [node.dealt, Number(node.mayBury), ...piles].join('\0');
}

function describe(pile: Stack): string {
  const codes: number[] = [];
  for (let run = pile; run !== EMPTY; run = run.beneath) codes.push(topRunCode(run));
  return String.fromCharCode(...codes);
}
