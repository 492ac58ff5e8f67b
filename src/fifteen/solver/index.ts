import { IMPOSSIBLE, type Search, type Solution, type Solver } from '../../game/search';
import { type Board, GAP, isGoal } from '../board';
import { isSolvable } from '../parity';
import { Grid } from './grid';
import { solveLineByLine } from './line-by-line';
import { writeRoute } from './route-text';
import type { Task } from './task';

export interface Question {
  board: Board;
  /** In milliseconds. */
  timeLimit: number;
}

export function createSolver(): Solver<Question, Solution> {
  return { search, prepare: () => false };
}

function finish<Result>(task: Task<Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

function* search({ board }: Question): Search<Solution> {
  if (!isSolvable(board)) return IMPOSSIBLE;
  const route = finish(solveLineByLine(new Grid(board), board.tiles));
  const moves = finish(writeRoute(board.tiles.indexOf(GAP), route));
  const best: Solution = { outcome: 'solved', moves, optimal: isGoal(board) };
  yield { positions: route.length, best };
  return best;
}
