/** `applet-games/spider`: the rules, the notations and the solver, with no DOM. */
import { badArgument, checkTimeLimit, checkWholeNumber } from '../game/arguments';
import { readLine } from '../game/line';
import { valueOrThrow } from '../game/explain';
import { runSearch, type SolveOptions } from '../game/run-search';
import { UNKNOWN } from '../game/search';
import { SUIT_COUNTS, type SuitCount } from './cards';
import { MAX_DEAL, dealPosition } from './deal';
import { legalActions } from './moves';
import { writeAction } from './notation';
import type { Position } from './position';
import { admitLayout, spiderRules } from './rules';
import { searchWin, type SpiderSolution } from './solver';
import { explain } from './words';

export type { Position, SpiderSolution, SuitCount };
export { writeLayout } from './layout';
export { detailsOf as describe, type SpiderDetails } from './state';

export interface SpiderSolveOptions extends SolveOptions {
  /** Looks for a win that takes the 200-point bonus, and falls back on a plain one. */
  bonus?: boolean;
}

/** The start of a numbered deal, from 1 to 2147483647. */
export function deal(number: number, suits: SuitCount = 4): Position {
  checkWholeNumber('deal', number, 1, MAX_DEAL);
  if (!SUIT_COUNTS.includes(suits)) throw badArgument('suits', '1, 2 or 4', suits);
  return dealPosition(number, suits);
}

/** Reads a layout, or throws an `Error` that names the cause. */
export function readLayout(text: string): Position {
  return valueOrThrow(admitLayout(text), explain);
}

/** The position after some moves. Throws an `Error` that names the first bad one. */
export function play(position: Position, moves: string): Position {
  return valueOrThrow(readLine(spiderRules, position, moves), explain).end;
}

/** Every legal action, each as a text for `play()`. */
export function legalMoves(position: Position): string[] {
  return legalActions(position).map(writeAction);
}

/** Searches on the calling thread, in slices that let other tasks run. It sees every card. */
export async function solve(
  position: Position,
  options: SpiderSolveOptions = {},
): Promise<SpiderSolution> {
  const { signal, bonus = false } = options;
  const timeLimit = checkTimeLimit(options.timeLimit);
  const solution = await runSearch(searchWin({ position, timeLimit, bonus }), {
    timeLimit,
    signal,
  });
  return signal?.aborted ? { ...UNKNOWN, bonus: false } : solution;
}
