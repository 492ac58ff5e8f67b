/* Checks on the solver that use the real rules alone. */
import { runLength } from '../../../src/spider/cards';
import { writeLayout } from '../../../src/spider/layout';
import { applyAction, legalActions, type Action } from '../../../src/spider/moves';
import { isWon, type Position } from '../../../src/spider/position';

export function afterAction(position: Position, action: Action): Position {
  const result = applyAction(position, action);
  if (!result.ok) throw new Error(`Refused: ${result.reason.kind}`);
  return result.value;
}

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
