import type { Route } from '../route';
import type { Task } from './task';

/**
 * The rounds of IDA* on one board. A round is a depth-first search that turns back wherever a lower
 * bound on the distance to the goal is more than the moves left. The bound is 0 only at the goal.
 */
export interface ExactSearch {
  /** The bound at the start, which has the parity of the true distance. */
  readonly estimate: number;
  /** Finds a solution of exactly this length, which is at least `estimate`, if there is one. */
  round(length: number): Task<Route | undefined>;
}
