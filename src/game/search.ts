/** What a search reports between two slices of work. */
export interface Progress<Answer> {
  /** Positions examined so far. */
  readonly positions: number;
  /** The answer to give if the search is stopped here. */
  readonly best: Answer;
}

/**
 * A resumable search. Each `next()` works for a few milliseconds, so that the same code runs in a
 * worker, between frames on the main thread, and in Node. The caller may stop at any yield, and
 * several searches of one solver may take turns.
 */
export type Search<Answer> = Generator<Progress<Answer>, Answer, void>;

/** A resumable part of a search. Each short step yields the number of positions that it examined. */
export type Work<Result = void> = Generator<number, Result, void>;

export interface Solver<Question, Answer> {
  search(question: Question): Search<Answer>;
  /** Does one slice of work that speeds up later searches, and says whether any is left. */
  prepare?(): boolean;
}

export interface Solution {
  /** `impossible` only when proved; `unknown` when out of time, aborted or overtaken by play. */
  outcome: 'solved' | 'impossible' | 'unknown';
  /** A text for `play()`, empty unless solved. */
  moves: string;
  /** True only when no shorter solution exists, by proof. */
  optimal: boolean;
}

export const UNKNOWN: Readonly<Solution> = { outcome: 'unknown', moves: '', optimal: false };
export const IMPOSSIBLE: Readonly<Solution> = { outcome: 'impossible', moves: '', optimal: false };
