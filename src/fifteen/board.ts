export const GAP = 0;
export const MIN_SIDE = 2;
export const MAX_SIDE = 32;

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

export interface Board extends Size {
  /** Row by row, with 0 for the gap. */
  readonly tiles: readonly number[];
}

export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** The goal: ascending order, gap last. */
export function orderedBoard({ rows, columns }: Size): Board {
  const cells = rows * columns;
  return { rows, columns, tiles: Array.from({ length: cells }, (_, index) => (index + 1) % cells) };
}

/** Whether the tiles are in order. */
export function isGoal({ tiles }: Board): boolean {
  return tiles.every((tile, index) => tile === (index + 1) % tiles.length);
}

export function cellAt({ columns }: Size, index: number): Cell {
  return { row: Math.floor(index / columns), column: index % columns };
}

export function indexOf({ columns }: Size, { row, column }: Cell): number {
  return row * columns + column;
}

export function gapCell(board: Board): Cell {
  return cellAt(board, board.tiles.indexOf(GAP));
}

export function contains({ rows, columns }: Size, { row, column }: Cell): boolean {
  return row >= 0 && row < rows && column >= 0 && column < columns;
}
