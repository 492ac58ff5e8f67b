import { isGoal } from '../../fifteen/board';
import { moveCountOf } from '../../fifteen/moves';
import { isSolvable, parityOf } from '../../fifteen/parity';
import { say } from '../../fifteen/words';
import type { Solution } from '../../game/search';
import type { FifteenContext } from './context';
import { slidesOf } from './solver';

/** `null` if the search found no solution. */
export function lengthOf({
  outcome,
  moves,
  optimal,
}: Solution): { moves: number; isShortest: boolean } | null {
  return outcome === 'solved' ? { moves: moveCountOf(slidesOf(moves)), isShortest: optimal } : null;
}

export function explainParity(context: FifteenContext): void {
  context.open({ title: say('why'), text: say('parityLesson', parityOf(context.position.board)) });
}

/** Gives help where there is something to solve, and else says why not. */
export function ifUnsolved(context: FifteenContext, help: () => unknown): unknown {
  const { board } = context.position;
  if (isGoal(board)) return context.tell({ text: say('inOrder') });
  return isSolvable(board) ? help() : explainParity(context);
}

export async function solveOnBoard(context: FifteenContext): Promise<void> {
  await context.solve((solution) => {
    const length = lengthOf(solution);
    if (!length) return context.tell({ text: say('noAnswer') });
    const title = say('solution', length);
    context.speak(title);
    context.playSolution(solution.moves, title);
  });
}
