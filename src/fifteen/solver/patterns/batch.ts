/** How many positions are expanded together. */
export const BATCH_SIZE = 64;
/** The gap never turns straight back, so a position has at most three moves, or four at the start. */
export const MAX_MOVES = 3 * BATCH_SIZE;
/** Room for a batch's children at every depth: no board with tables needs more than 140 moves. */
export const MAX_NODES = 141 * MAX_MOVES;

/** The moves under consideration, each with an index into the first three arrays. */
export class Batch {
  /** The node that the move is made from. */
  readonly parents = new Int32Array(MAX_MOVES);
  /** The gap's cell and heading, as `cell * HEADINGS + heading`. */
  readonly links = new Int32Array(MAX_MOVES);
  /** The first `count` entries are the indices of the moves that are not yet ruled out. */
  readonly alive = new Int32Array(MAX_MOVES);
  count = 0;
}
