/* Checks on the solver that use the real rules alone. */
import { after as afterAction } from '../../../bench/spider/playing';
import { runLength } from '../../../src/spider/cards';
import { writeLayout } from '../../../src/spider/layout';
import { legalActions, type Action } from '../../../src/spider/moves';
import { isWon, type Position } from '../../../src/spider/position';

export { afterAction };

export function isSplit({ piles }: Position, action: Action): boolean {
  return action.kind === 'move' && action.count < runLength(piles[action.from].cards);
}

/** The fewest moves that win with the actions allowed, or `null`, by trying them all. */
export function fewestMoves(
  start: Position,
  isAllowed: (position: Position, action: Action) => boolean = () => true,
): number | null {
  const keyOf = (position: Position): string =>
    `${writeLayout(position)} ${position.buried === null}`;
  const queue = new Map([[keyOf(start), start]]);
  for (const position of queue.values()) {
    if (isWon(position)) return position.moveCount - start.moveCount;
    for (const action of legalActions(position)) {
      if (!isAllowed(position, action)) continue;
      const next = afterAction(position, action);
      const key = keyOf(next);
      if (!queue.has(key)) queue.set(key, next);
    }
  }
  return null;
}
