import { moveCountOf } from '../../fifteen/moves';
import { isSolvable, parityOf } from '../../fifteen/parity';
import { say } from '../../fifteen/words';
import type { Solution } from '../../game/search';
import type { FifteenContext } from './context';
import { slidesOf } from './solver';

export function lengthOf(solution: Solution): { moves: number; isShortest: boolean } {
  return { moves: moveCountOf(slidesOf(solution.moves)), isShortest: solution.optimal };
}

export function explainParity(context: FifteenContext): void {
  context.open({ title: say('why'), text: say('parityLesson', parityOf(context.position.board)) });
}

export async function solveOnBoard(context: FifteenContext): Promise<void> {
  if (!isSolvable(context.position.board)) return explainParity(context);
  await context.solve((solution) => {
    if (solution.outcome !== 'solved') return context.tell({ text: say('noAnswer') });
    if (solution.moves === '') return context.tell({ text: say('inOrder') });
    const title = say('solution', lengthOf(solution));
    context.speak(title);
    context.playSolution(solution.moves, title);
  });
}
