import { GAP } from '../board';
import { type Grid, homeOf } from './grid';

/** The score of a tile one cell from home. Scores are whole numbers, so this sets their precision. */
const UNIT = 8;
const EXPONENT = 1.75;
const CONFLICT = 3 * UNIT;

/**
 * How far from the goal a board looks: 0 there and positive elsewhere. It is a guide, not a bound.
 *
 * Each tile scores its straight-line distance from home, raised to a power, so that the worst placed
 * are dealt with first and none is left stranded among finished ones. Two tiles that are in their
 * home row or column but in the wrong order score more, since one must leave it to let the other by.
 */
export class Disorder {
  /** At `rowsAway * columns + columnsAway`. */
  private readonly distanceScores: Int32Array;

  constructor(private readonly grid: Grid) {
    this.distanceScores = Int32Array.from(grid.rowOf, (row, cell) =>
      Math.round(UNIT * Math.hypot(row, grid.columnOf[cell]) ** EXPONENT),
    );
  }

  of(tiles: Int16Array): number {
    return tiles.reduce((sum, tile, cell) => {
      if (tile === GAP) return sum;
      const conflicts =
        this.rowConflicts(tiles, 0, tile, cell) + this.columnConflicts(tiles, 0, tile, cell);
      // Each conflict is met twice, once from each of its tiles.
      return sum + this.distanceScore(tile, cell) + (CONFLICT * conflicts) / 2;
    }, 0);
  }

  /** What a move would add to the score of the board that begins at `boards[start]`. */
  change(boards: Int16Array, start: number, from: number, to: number): number {
    const tile = boards[start + from];
    const conflicts =
      Math.abs(from - to) === 1
        ? this.columnConflicts(boards, start, tile, to) -
          this.columnConflicts(boards, start, tile, from)
        : this.rowConflicts(boards, start, tile, to) - this.rowConflicts(boards, start, tile, from);
    return this.distanceScore(tile, to) - this.distanceScore(tile, from) + CONFLICT * conflicts;
  }

  private distanceScore(tile: number, cell: number): number {
    const { rowOf, columnOf, columns } = this.grid;
    const home = homeOf(tile);
    const rowsAway = Math.abs(rowOf[home] - rowOf[cell]);
    return this.distanceScores[rowsAway * columns + Math.abs(columnOf[home] - columnOf[cell])];
  }

  private rowConflicts(boards: Int16Array, start: number, tile: number, cell: number): number {
    const { rowOf, columns } = this.grid;
    const row = rowOf[cell];
    if (rowOf[homeOf(tile)] !== row) return 0;
    let count = 0;
    for (let at = row * columns; at < (row + 1) * columns; at++) {
      const other = boards[start + at];
      if (other !== GAP && rowOf[homeOf(other)] === row && (other - tile) * (at - cell) < 0)
        count++;
    }
    return count;
  }

  private columnConflicts(boards: Int16Array, start: number, tile: number, cell: number): number {
    const { columnOf, columns, cells } = this.grid;
    const column = columnOf[cell];
    if (columnOf[homeOf(tile)] !== column) return 0;
    let count = 0;
    for (let at = column; at < cells; at += columns) {
      const other = boards[start + at];
      if (other !== GAP && columnOf[homeOf(other)] === column && (other - tile) * (at - cell) < 0)
        count++;
    }
    return count;
  }
}
