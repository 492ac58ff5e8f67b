import { IMPOSSIBLE, type Search, type Solution, type Solver, type Work } from '../../game/search';
import { type Board, GAP } from '../board';
import { isSolvable } from '../parity';
import { type Proof, type Review, reviewOf, type ReviewQuestion } from '../review';
import { Findings } from './findings';
import { Grid } from './grid';
import { solveLineByLine } from './line-by-line';
import { TableCaches } from './patterns/table-cache';
import { prove } from './prove';
import { gapsAlong, retrace } from './retrace';
import { shorten } from './shorten';
import { runSlice, SLICE } from './slice';

export interface Question {
  board: Board;
  /** In milliseconds. The caller enforces it, and the solver shares out its time accordingly. */
  timeLimit: number;
}

/** Above 16 cells a proof is unlikely, so the search gives its best after this many milliseconds. */
const LARGE_BOARD_TIME = 1700;
/** Up to 16 cells most proofs are quick, so they run alone at first: this share of the time, at most. */
const HEAD_START = { share: 1 / 4, most: 500 };

export interface FifteenSolver extends Solver<Question | ReviewQuestion, Solution | Review> {
  search(question: ReviewQuestion): Search<Review>;
  search(question: Question): Search<Solution>;
  search(question: Question | ReviewQuestion): Search<Solution | Review>;
}

/** A solver builds its tables when they are first needed, and they last as long as it does. */
export function createSolver(): FifteenSolver {
  const tableCaches = new TableCaches();
  const search = (question: Question | ReviewQuestion): Search<Solution | Review> =>
    'played' in question ? review(question, tableCaches) : solve(question, tableCaches);
  return {
    search: search as FifteenSolver['search'],
    prepare: () => !runSlice(() => !tableCaches.build()),
  };
}

/** Its progress counts the game's positions that are proved, out of one more than its moves. */
function* review({ board, played }: ReviewQuestion, tableCaches: TableCaches): Search<Review> {
  const gaps = gapsAlong(board, played);
  const proofs = gaps.map((): Proof | null => null);
  if (isSolvable(board)) {
    const grid = new Grid(board);
    const cache = tableCaches.cacheFor(grid);
    cache?.beginSearch();
    const work = retrace(grid, board.tiles, gaps, proofs, cache);
    while (!runSlice(() => work.next().done === true)) {
      yield { positions: proofs.filter(Boolean).length, best: reviewOf(proofs) };
    }
  }
  return reviewOf(proofs);
}

/** After a first solution, two methods take turns: one finds shorter ones and one rules them out. */
function* solve({ board, timeLimit }: Question, tableCaches: TableCaches): Search<Solution> {
  if (!isSolvable(board)) return IMPOSSIBLE;
  const start = performance.now();
  const { tiles } = board;
  const grid = new Grid(board);
  const cache = tableCaches.cacheFor(grid);
  cache?.beginSearch();
  const findings = new Findings(tiles.indexOf(GAP));
  const headStart = cache ? Math.min(timeLimit * HEAD_START.share, HEAD_START.most) : 0;
  const allowance = cache ? Infinity : Math.min(timeLimit, LARGE_BOARD_TIME) - SLICE;
  let positions = 0;

  const workOn = (work: Work): boolean =>
    runSlice(() => {
      const step = work.next();
      positions += step.value ?? 0;
      return step.done === true || findings.isProved;
    });

  const first = solveAnyhow(grid, tiles, findings);
  while (!workOn(first)) yield { positions, best: findings.best };

  const methods = [prove(grid, tiles, findings, cache), shorten(grid, tiles, findings)];
  while (methods.length > 0 && !findings.isProved && performance.now() - start < allowance) {
    yield { positions, best: findings.best };
    if (workOn(methods[0])) methods.shift();
    else if (performance.now() - start >= headStart) methods.reverse();
  }
  return findings.best;
}

function* solveAnyhow(grid: Grid, tiles: readonly number[], findings: Findings): Work {
  yield* findings.offer(yield* solveLineByLine(grid, tiles));
}
