import type { Suit } from '../cards';
import type { Step } from '../search/moves';
import type { Stack } from '../search/stack';

/** A table on a plan's way, and the step that led to it. A deal is shown with no new card. */
export interface Stop {
  readonly step: Step;
  readonly piles: readonly Stack[];
  /** All the runs put away, the earlier ones included. */
  readonly completed: readonly Suit[];
}

/** From a table up to the first step that turns up a card, deals or completes a run. */
export type Route = readonly Stop[];
