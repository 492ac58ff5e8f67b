import { gapCell, type Board } from './board';

/**
 * A slide swaps the gap with a tile, and takes the gap one step nearer to its corner or one step
 * farther. So it changes the parity of both numbers below, and their sum stays even or stays odd.
 * At the goal both are 0. Johnson and Story (1879) showed that an even sum is also enough.
 */
export interface Parity {
  /** The fewest swaps of any two cells, the gap included, that put the board in order. */
  readonly swaps: number;
  /** The steps from the gap to the bottom right corner. */
  readonly gapSteps: number;
}

export function parityOf(board: Board): Parity {
  const cells = board.tiles.length;
  const homes = board.tiles.map((tile) => (tile + cells - 1) % cells);
  let swaps = 0;
  for (let cell = 0; cell < cells; cell++) {
    for (let home = homes[cell]; home !== cell; home = homes[cell], swaps++) {
      homes[cell] = homes[home];
      homes[home] = home;
    }
  }
  const gap = gapCell(board);
  return { swaps, gapSteps: board.rows - 1 - gap.row + (board.columns - 1 - gap.column) };
}

/** Whether moves can reach the goal. */
export function isSolvable(board: Board): boolean {
  const { swaps, gapSteps } = parityOf(board);
  return (swaps + gapSteps) % 2 === 0;
}

/**
 * The same puzzle for the other usual goal, which has the gap first: the board is turned half
 * round, and its tiles are numbered from the other end. Each move becomes its opposite.
 */
export function turnedRound(board: Board): Board {
  const cells = board.tiles.length;
  return { ...board, tiles: board.tiles.map((tile) => (cells - tile) % cells).reverse() };
}
