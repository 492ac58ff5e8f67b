import { HEADINGS } from '../grid';

/** How many positions are expanded together. */
export const BATCH_SIZE = 64;
export const MAX_MOVES = HEADINGS * BATCH_SIZE;
/** No partition has more groups. */
export const GROUPS = 3;
/** The tables take a batch's moves sorted by group, with `MAX_MOVES` slots for each group. */
export const SLOTS = GROUPS * MAX_MOVES;
/** The longest that a shortest solution can be on a board with tables, reached on the 2×8. */
const MAX_DEPTH = 140;
export const MAX_NODES = MAX_DEPTH * MAX_MOVES;

/** The moves under consideration, each known by its index into `parents` and `links`. */
export class Batch {
  /** The node that the move is made from. */
  readonly parents = new Int32Array(MAX_MOVES);
  /** The gap's cell and heading, as `cell * HEADINGS + heading`. */
  readonly links = new Int32Array(MAX_MOVES);
  /** The first `count` entries are the indices of the moves that are not yet ruled out. */
  readonly alive = new Int32Array(MAX_MOVES);
  count = 0;
}
