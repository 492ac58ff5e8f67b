import { GAP } from '../board';
import { type Grid, HEADINGS, homeOf, OFF_BOARD } from './grid';
import { pathInWindow } from './window';

/** Within this distance of a tile, the gap's best way depends on where the tile is going. */
const NEAR = 4;

/** A board that is changed in place, records its moves, and can have cells locked against the gap. */
export class Workbench {
  /** The cells that the gap has visited. */
  readonly path: number[] = [];
  readonly locked: Uint8Array;
  private readonly tileAt: Int16Array;
  private readonly cellOf: Int16Array;
  /** Scratch space for `leadGap`, which runs tens of thousands of times on a large board. */
  private readonly queue: Int16Array;
  private readonly cameFrom: Int16Array;

  constructor(
    private readonly grid: Grid,
    tiles: ArrayLike<number>,
  ) {
    this.locked = new Uint8Array(grid.cells);
    this.tileAt = Int16Array.from(tiles);
    this.cellOf = new Int16Array(grid.cells);
    this.tileAt.forEach((tile, cell) => (this.cellOf[tile] = cell));
    this.queue = new Int16Array(grid.cells);
    this.cameFrom = new Int16Array(grid.cells).fill(OFF_BOARD);
  }

  isHome(tile: number): boolean {
    return this.cellOf[tile] === homeOf(tile);
  }

  /** Slides the tile in a cell beside the gap. A move and its reverse cancel in the record. */
  slide(cell: number): void {
    const { tileAt, cellOf, path } = this;
    const tile = tileAt[cell];
    tileAt[cellOf[GAP]] = tile;
    cellOf[tile] = cellOf[GAP];
    tileAt[cell] = GAP;
    cellOf[GAP] = cell;
    if (path.length > 1 && path[path.length - 2] === cell) path.pop();
    else path.push(cell);
  }

  /**
   * Walks a tile towards a cell, until it is there or anywhere in `nearEnough`, and locks it.
   * Each step goes whichever way the gap can open soonest, so the tile zigzags at three moves a
   * step where a straight line would cost five.
   */
  carry(tile: number, target: number, nearEnough: readonly number[] = []): void {
    const { locked } = this;
    let cell = this.cellOf[tile];
    while (cell !== target && !nearEnough.includes(cell)) {
      locked[cell] = 1;
      this.approach(cell);
      this.leadGap(this.verticalStep(cell, target), this.sidewaysStep(cell, target));
      locked[cell] = 0;
      this.slide(cell);
      cell = this.cellOf[tile];
    }
    locked[cell] = 1;
  }

  /**
   * Brings a few tiles home inside a small window, which holds them and their homes, and locks them.
   * If the gap is outside, it comes in to one of the window's last two cells.
   */
  arrange(tiles: readonly number[], window: readonly number[]): void {
    const { cellOf, locked } = this;
    const cells = tiles.map((tile) => cellOf[tile]);
    if (!tiles.every((tile) => this.isHome(tile))) {
      for (const cell of cells) locked[cell] = 1;
      if (!window.includes(cellOf[GAP]))
        this.leadGap(window[window.length - 2], window[window.length - 1]);
      const path = pathInWindow(this.grid, window, cellOf[GAP], cells, tiles.map(homeOf));
      for (const cell of path) this.slide(cell);
    }
    for (const cell of cells) locked[cell] = 0;
    for (const tile of tiles) locked[homeOf(tile)] = 1;
  }

  /** The cell above or below that is nearer to a target, or `OFF_BOARD` if there is no such step. */
  private verticalStep(cell: number, target: number): number {
    const { rowOf, columns } = this.grid;
    return this.step(cell, columns * Math.sign(rowOf[target] - rowOf[cell]));
  }

  private sidewaysStep(cell: number, target: number): number {
    const { columnOf } = this.grid;
    return this.step(cell, Math.sign(columnOf[target] - columnOf[cell]));
  }

  private step(cell: number, stride: number): number {
    return stride === 0 || this.locked[cell + stride] ? OFF_BOARD : cell + stride;
  }

  /** Takes the gap most of the way to a far cell, so that the search for the rest stays small. */
  private approach(cell: number): void {
    for (let gap = this.cellOf[GAP]; this.grid.distance(gap, cell) > NEAR; this.slide(gap)) {
      const vertical = this.verticalStep(gap, cell);
      gap = vertical === OFF_BOARD ? this.sidewaysStep(gap, cell) : vertical;
      if (gap === OFF_BOARD) return;
    }
  }

  /** Takes the gap to the nearer of two cells, by a breadth-first search. */
  private leadGap(one: number, other: number): void {
    const { queue, cameFrom, locked } = this;
    const { neighbours } = this.grid;
    const start = this.cellOf[GAP];
    let cell = start;
    let tail = 1;
    queue[0] = cameFrom[start] = start;
    for (let head = 1; cell !== one && cell !== other; cell = queue[head++]) {
      for (let link = cell * HEADINGS; link < (cell + 1) * HEADINGS; link++) {
        const next = neighbours[link];
        if (next === OFF_BOARD || locked[next] || cameFrom[next] !== OFF_BOARD) continue;
        cameFrom[next] = cell;
        queue[tail++] = next;
      }
    }
    this.retrace(start, cell);
    while (tail > 0) cameFrom[queue[--tail]] = OFF_BOARD;
  }

  private retrace(start: number, cell: number): void {
    if (cell === start) return;
    this.retrace(start, this.cameFrom[cell]);
    this.slide(cell);
  }
}
