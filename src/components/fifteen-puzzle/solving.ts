import type { SearchControl } from '../../applet/solver/client';
import { moveCountOf } from '../../fifteen/moves';
import { isSolvable, parityOf } from '../../fifteen/parity';
import { say } from '../../fifteen/words';
import { DEFAULT_TIME_LIMIT } from '../../game/run-search';
import type { Solution } from '../../game/search';
import { say as sayShared } from '../../game/words';
import type { FifteenContext } from './context';
import { slidesOf, solveBoard } from './solver';

function lengthOf(solution: Solution): { moves: number; isShortest: boolean } {
  return { moves: moveCountOf(slidesOf(solution)), isShortest: solution.optimal };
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

export function compareWithShortest(context: FifteenContext, played: number): Promise<void> {
  return context.search(sayShared('searching'), async (control: SearchControl) => {
    const solution = await solveBoard(context.start.board, DEFAULT_TIME_LIMIT, control);
    if (solution.outcome !== 'solved') return;
    context.tell({ text: say('comparison', { played, ...lengthOf(solution) }) });
  });
}
