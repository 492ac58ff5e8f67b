import type { Work } from '../../game/search';
import type { Findings } from './findings';

/**
 * The rounds of IDA* on one board. A round is a depth-first search that turns back wherever a lower
 * bound on the distance to the goal is more than the moves left. The bound is 0 only at the goal.
 */
export interface ExactSearch {
  /** The bound at the start, which has the parity of the true distance. */
  readonly estimate: number;
  /** Offers a solution of `findings.atLeast` moves, which is at least `estimate`, if there is one. */
  round(findings: Findings): Work;
}
