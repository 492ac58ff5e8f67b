import { type Board, GAP } from '../../src/fifteen/board';
import { Grid, HEADINGS, homeOf, OFF_BOARD } from '../../src/fifteen/solver/grid';

const POSITIONS_BETWEEN_CLOCK_READS = 2 ** 16;

export function manhattanDistance(board: Board): number {
  const grid = new Grid(board);
  return board.tiles.reduce(
    (sum, tile, cell) => (tile === GAP ? sum : sum + grid.distance(cell, homeOf(tile))),
    0,
  );
}

/**
 * The textbook method: recursive IDA* with Manhattan distance, updated from a table at each move.
 * Gives the shortest length, or `undefined` if time runs out.
 */
export function solveByBaseline(board: Board, timeLimit: number): number | undefined {
  const deadline = performance.now() + timeLimit;
  const grid = new Grid(board);
  const { cells, neighbours } = grid;
  const tiles = Int16Array.from(board.tiles);
  const distances = Int8Array.from({ length: cells * cells }, (_, index) =>
    grid.distance(homeOf(Math.floor(index / cells)), index % cells),
  );
  let positions = 0;
  let late = false;

  /** Says whether to stop: at the goal, or out of time. */
  function search(gap: number, previous: number, distance: number, movesLeft: number): boolean {
    if (++positions % POSITIONS_BETWEEN_CLOCK_READS === 0) late = performance.now() > deadline;
    if (distance === 0 || late) return true;
    for (let heading = 0; heading < HEADINGS; heading++) {
      const from = neighbours[gap * HEADINGS + heading];
      if (from === OFF_BOARD || from === previous) continue;
      const tile = tiles[from];
      const next = distance + distances[tile * cells + gap] - distances[tile * cells + from];
      if (next >= movesLeft) continue;
      tiles[gap] = tile;
      if (search(from, gap, next, movesLeft - 1)) return true;
      tiles[from] = tile;
    }
    return false;
  }

  const distance = manhattanDistance(board);
  let length = distance;
  while (!search(board.tiles.indexOf(GAP), OFF_BOARD, distance, length)) length += 2;
  return late ? undefined : length;
}
