/* Checks on the solver that use the real rules alone. */
import { runLength } from '../../../src/spider/cards';
import { readLayout, writeLayout } from '../../../src/spider/layout';
import { applyAction, legalActions, type Action } from '../../../src/spider/moves';
import { readAction, splitActions } from '../../../src/spider/notation';
import { isWon, type Position } from '../../../src/spider/position';
import type { Result } from '../../../src/game/result';

function valueOf<Value>(result: Result<Value, unknown>): Value {
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result.reason)}`);
  return result.value;
}

export function layout(text: string): Position {
  return valueOf(readLayout(text));
}

export function after(position: Position, action: Action): Position {
  return valueOf(applyAction(position, action));
}

export function replay(start: Position, moves: string): Position {
  return splitActions(moves).reduce(
    (position, token) => after(position, valueOf(readAction(token, position))),
    start,
  );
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
      const next = after(position, action);
      const key = keyOf(next);
      if (!queue.has(key)) queue.set(key, next);
    }
  }
  return null;
}
