import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { type Board, isGoal } from '../../src/fifteen/board';
import { writeBoard } from '../../src/fifteen/board-notation';
import { applySlide, moveCountOf } from '../../src/fifteen/moves';
import { readSlides } from '../../src/fifteen/notation';
import { shuffledBoard } from '../../src/fifteen/shuffle';
import { createSolver, type FifteenSolver } from '../../src/fifteen/solver';
import { MAX_CELLS } from '../../src/fifteen/solver/patterns/shapes';
import type { Case } from './boards';

/** Enough searches to earn every table, on seeds that are not measured. */
const WARM_UP = { searches: 30, firstSeed: 1_000_000, timeLimit: 200 };

/** One search. Times are in milliseconds. */
export interface Run extends Case {
  readonly length: number;
  readonly proved: boolean;
  readonly time: number;
  readonly firstAnswerTime: number;
  readonly sliceTimes: readonly number[];
}

export interface Preparation {
  readonly solver: FifteenSolver;
  /** In `prepare()`. */
  readonly time: number;
  /** Above what the process held before, in bytes. The peak includes uncollected garbage. */
  readonly peakMemory: number;
  readonly keptMemory: number;
}

/** Runs a search, and throws unless its answer wins and its claim of being shortest holds up. */
export function measure(solver: FifteenSolver, item: Case, timeLimit: number): Run {
  const start = performance.now();
  const search = solver.search({ board: item.board, timeLimit });
  const sliceTimes: number[] = [];
  let firstAnswerTime = Infinity;
  for (let time = 0; ;) {
    const slice = search.next();
    sliceTimes.push(performance.now() - start - time);
    time = performance.now() - start;
    const answer = slice.done ? slice.value : slice.value.best;
    if (answer.outcome === 'solved') firstAnswerTime = Math.min(firstAnswerTime, time);
    if (!slice.done && time < timeLimit) continue;

    const length = replay(item.board, answer.moves);
    if (answer.optimal && length !== (item.shortest ?? length)) {
      throw new Error(`${writeBoard(item.board)}: proved ${length}, expected ${item.shortest}.`);
    }
    return { ...item, length, proved: answer.optimal, time, firstAnswerTime, sliceTimes };
  }
}

/** A solver that has earned and built all its tables for boards of this size. */
export function prepareFor(board: Board): Preparation {
  const before = memoryAfterCollecting();
  const solver = createSolver();
  const searches = board.tiles.length <= MAX_CELLS ? WARM_UP.searches : 0;
  let [time, peak] = [0, before];
  for (let seed = WARM_UP.firstSeed; seed < WARM_UP.firstSeed + searches; seed++) {
    measure(solver, { board: shuffledBoard(board, seed) }, WARM_UP.timeLimit);
    const start = performance.now();
    while (solver.prepare?.()) peak = Math.max(peak, memoryInUse());
    time += performance.now() - start;
  }
  return { solver, time, peakMemory: peak - before, keptMemory: memoryAfterCollecting() - before };
}

function replay(start: Board, moves: string): number {
  const slides = readSlides(moves);
  const end = (slides.ok ? slides.value : []).reduce((board, slide) => {
    const next = applySlide(board, slide);
    if (!next.ok) throw new Error(`${writeBoard(start)}: the answer has an illegal move.`);
    return next.value;
  }, start);
  if (!slides.ok || !isGoal(end)) throw new Error(`${writeBoard(start)}: not solved in time.`);
  return moveCountOf(slides.value);
}

function memoryInUse(): number {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function memoryAfterCollecting(): number {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  // Array buffers are released after a collection ends, and the next one waits for that.
  collect();
  collect();
  return memoryInUse();
}
