import { createSolver, type FifteenSolver } from '../../src/fifteen/solver';
import { median, percentile } from '../statistics';
import { manhattanDistance, solveByBaseline } from './baseline';
import type { Case } from './boards';
import { measure, type Preparation, type Run } from './measure';

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
export const mean = (values: readonly number[]): number => sum(values) / values.length;
export const ms = (time: number): string => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(0)} MB`;

export function print(title: string, ...lines: string[]): void {
  console.log([title, ...lines].join('\n  '));
}

/** Solves each case, with the solver given or else with a fresh one each time, and prints a summary. */
export function reportRuns(
  title: string,
  cases: readonly Case[],
  timeLimit: number,
  solver?: FifteenSolver,
): Run[] {
  const runs = cases.map((item) => measure(solver ?? createSolver(), item, timeLimit));
  const times = runs.map((run) => run.time);
  const slices = runs.flatMap((run) => run.sliceTimes);
  const firstAnswer = Math.max(...runs.map((run) => run.firstAnswerTime));
  print(
    `${title}, at most ${timeLimit} ms each`,
    `${runs.filter((run) => run.proved).length} of ${runs.length} proved shortest; ${describeLengths(runs)}`,
    `median ${ms(median(times))}, mean ${ms(mean(times))}, longest ${ms(Math.max(...times))}`,
    `first answer within ${ms(firstAnswer)}; 99% of slices within ${ms(percentile(slices, 0.99))}`,
  );
  return runs;
}

export function reportTables({ time, peakMemory, keptMemory }: Preparation): void {
  print(
    'Tables',
    `built in ${ms(time)}; ${megabytes(peakMemory)} at the peak, ${megabytes(keptMemory)} after`,
  );
}

/** Gives the baseline the boards of some proved runs, and compares times on those it finishes. */
export function reportBaseline(runs: readonly Run[], timeLimit: number): void {
  const finished = runs.flatMap((run) => {
    const start = performance.now();
    const length = solveByBaseline(run.board, timeLimit);
    if (length === undefined) return [];
    if (length !== run.length) throw new Error(`The baseline needs ${length}, not ${run.length}.`);
    return [{ theirs: performance.now() - start, ours: run.time }];
  });
  const theirs = sum(finished.map((times) => times.theirs));
  const ours = sum(finished.map((times) => times.ours));
  const ratio = `${ms(theirs)} against ${ms(ours)} on those, or ${(theirs / ours).toFixed(1)} times as long`;
  print(
    `Baseline (IDA* with Manhattan distance), at most ${timeLimit} ms each`,
    `finished ${finished.length} of the first ${runs.length} boards proved above`,
    finished.length > 0 ? ratio : 'so there is no ratio',
  );
}

function describeLengths(runs: readonly Run[]): string {
  const total = sum(runs.map((run) => run.length));
  const mean = `mean ${(total / runs.length).toFixed(1)} moves`;
  const shortest = sum(runs.map((run) => (run.proved ? run.length : (run.shortest ?? NaN))));
  if (!Number.isNaN(shortest))
    return `${mean}, ${(total / shortest).toFixed(3)} times the shortest`;
  const bound = sum(runs.map((run) => manhattanDistance(run.board)));
  return `${mean}, ${(total / bound).toFixed(3)} times the Manhattan distance`;
}
