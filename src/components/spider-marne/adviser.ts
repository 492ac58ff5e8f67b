import type { Adviser, Counsel } from '../../applet/assistant';
import { SolverClient, type Asking } from '../../applet/solver/client';
import { WIN_LINE } from '../../game/log';
import { UNKNOWN } from '../../game/search';
import type { Session } from '../../game/session';
import type { Advice } from '../../spider/hints';
import { sightOf } from '../../spider/hints/sight';
import type { Action } from '../../spider/moves';
import type { Position } from '../../spider/position';
import type { SolveQuestion, SpiderSolution } from '../../spider/solver';
import { hintNotice } from './wording/hints';
import { label } from './wording/labels';
import type { Answer, Question } from './worker';
import program from './worker?self-contained';

export const solver = new SolverClient<Question, Answer>(program);

export async function findWin(question: SolveQuestion, asking: Asking): Promise<SpiderSolution> {
  const solution = await solver.ask(question, question.timeLimit, asking);
  return (solution as SpiderSolution | null) ?? { ...UNKNOWN, bonus: false };
}

export function createAdviser(session: Session<Position, Action>): Adviser<Action> {
  async function hint(asking: Asking): Promise<Counsel<Action>> {
    const { position } = session;
    const sight = sightOf(position, session.game.history.earlier());
    // No time limit: a hint counts its effort in positions, so that it is repeatable.
    const advice = (await solver.ask({ sight }, Infinity, asking)) as Advice | null;
    return advice
      ? { suggestion: { ...advice, distance: null }, ...hintNotice(position, advice) }
      : { suggestion: null, text: session.isWon ? WIN_LINE : label('noUsefulMove') };
  }

  return {
    hint,
    solve(options, asking): Promise<SpiderSolution> {
      const bonus = 'bonus' in options && Boolean(options.bonus);
      return findWin({ position: session.position, timeLimit: options.timeLimit, bonus }, asking);
    },
  };
}
