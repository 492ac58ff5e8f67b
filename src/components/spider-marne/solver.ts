import type { GameSolver, HintNotice, PlayedOf } from '../../applet/definition';
import { SolverClient, type SearchControl } from '../../applet/solver/client';
import { WIN_LINE } from '../../game/words';
import { UNKNOWN } from '../../game/search';
import type { Advice } from '../../spider/hints';
import { sightOf } from '../../spider/hints/sight';
import { isWon } from '../../spider/position';
import type { SolveQuestion, SpiderSolution } from '../../spider/solver';
import type { Spider } from './context';
import { hintNotice } from './hint-notice';
import { say } from '../../spider/words';
import type { Answer, Question } from './worker';
import program from './worker?self-contained';

export const worker = new SolverClient<Question, Answer>(program);

export async function findWin(
  question: SolveQuestion,
  control: SearchControl,
): Promise<SpiderSolution> {
  const solution = await worker.ask(question, question.timeLimit, control);
  return (solution as SpiderSolution | null) ?? { ...UNKNOWN, bonus: false };
}

async function hint(
  { history }: PlayedOf<Spider>,
  control: SearchControl,
): Promise<HintNotice<Spider>> {
  const { position } = history;
  const sight = sightOf(position, history.earlier());
  // No time limit: a hint counts its effort in positions, so that it is repeatable.
  const advice = (await worker.ask({ sight }, Infinity, control)) as Advice | null;
  if (!advice) return { hint: null, text: isWon(position) ? WIN_LINE : say('noUsefulMove') };
  const { action, reason } = advice;
  return { hint: { action, reason, distance: null }, ...hintNotice(position, advice) };
}

export function createSolver(): GameSolver<Spider> {
  return {
    hint,
    solve(position, options, control): Promise<SpiderSolution> {
      const bonus = 'bonus' in options && Boolean(options.bonus);
      return findWin({ position, timeLimit: options.timeLimit, bonus }, control);
    },
  };
}
