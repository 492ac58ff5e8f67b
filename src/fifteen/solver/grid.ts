import type { Size } from '../board';

/** The gap's headings are up, left, right and down, in that order. */
export const HEADINGS = 4;
export const OFF_BOARD = -1;

/** The cell where a tile belongs. */
export function homeOf(tile: number): number {
  return tile - 1;
}

/** A board's geometry as look-up tables, which spare the searches any division or edge test. */
export class Grid implements Size {
  readonly rows: number;
  readonly columns: number;
  readonly cells: number;
  readonly rowOf: Int8Array;
  readonly columnOf: Int8Array;
  /** At `cell * HEADINGS + heading`, the next cell that way, or `OFF_BOARD`. */
  readonly neighbours: Int16Array;

  constructor({ rows, columns }: Size) {
    this.rows = rows;
    this.columns = columns;
    this.cells = rows * columns;
    this.rowOf = new Int8Array(this.cells);
    this.columnOf = new Int8Array(this.cells);
    this.neighbours = new Int16Array(this.cells * HEADINGS);
    for (let cell = 0; cell < this.cells; cell++) {
      const row = (this.rowOf[cell] = Math.floor(cell / columns));
      const column = (this.columnOf[cell] = cell % columns);
      const around = [
        row > 0 ? cell - columns : OFF_BOARD,
        column > 0 ? cell - 1 : OFF_BOARD,
        column < columns - 1 ? cell + 1 : OFF_BOARD,
        row < rows - 1 ? cell + columns : OFF_BOARD,
      ];
      this.neighbours.set(around, cell * HEADINGS);
    }
  }

  neighbour(cell: number, heading: number): number {
    return this.neighbours[cell * HEADINGS + heading];
  }

  /** The Manhattan distance: rows apart plus columns apart. */
  distance(from: number, to: number): number {
    const { rowOf, columnOf } = this;
    return Math.abs(rowOf[from] - rowOf[to]) + Math.abs(columnOf[from] - columnOf[to]);
  }
}
