import { GAP } from '../board';
import { type Grid, HEADINGS, homeOf, OFF_BOARD } from './grid';

type CellTest = (cell: number) => boolean;

/** A board that is changed in place, records its moves, and can have cells locked against the gap. */
export class Workbench {
  /** The cells that the gap has visited. */
  readonly route: number[] = [];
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
    const { tileAt, cellOf, route } = this;
    const tile = tileAt[cell];
    tileAt[cellOf[GAP]] = tile;
    cellOf[tile] = cellOf[GAP];
    tileAt[cell] = GAP;
    cellOf[GAP] = cell;
    if (route.length > 1 && route[route.length - 2] === cell) route.pop();
    else route.push(cell);
  }

  /** Takes the gap to the nearest cell that passes the test, by a breadth-first search. */
  leadGap(isWanted: CellTest): void {
    const { grid, queue, cameFrom, locked } = this;
    const start = this.cellOf[GAP];
    let [head, tail] = [0, 1];
    queue[0] = cameFrom[start] = start;
    for (; !isWanted(queue[head]); head++) {
      for (let heading = 0; heading < HEADINGS; heading++) {
        const next = grid.neighbour(queue[head], heading);
        if (next === OFF_BOARD || locked[next] || cameFrom[next] !== OFF_BOARD) continue;
        cameFrom[next] = queue[head];
        queue[tail++] = next;
      }
    }
    this.retrace(start, queue[head]);
    while (tail > 0) cameFrom[queue[--tail]] = OFF_BOARD;
  }

  /**
   * Walks a tile towards a cell, until it is there or anywhere in `nearEnough`, and locks it.
   * Each step goes whichever way the gap can open soonest, so the tile zigzags at three moves a
   * step where a straight line would cost five.
   */
  carry(tile: number, target: number, nearEnough: readonly number[] = []): void {
    const { grid, locked } = this;
    let cell = this.cellOf[tile];
    const isStepForward: CellTest = (next) =>
      grid.distance(next, cell) === 1 && grid.distance(next, target) < grid.distance(cell, target);
    while (cell !== target && !nearEnough.includes(cell)) {
      locked[cell] = 1;
      this.leadGap(isStepForward);
      locked[cell] = 0;
      this.slide(cell);
      cell = this.cellOf[tile];
    }
    locked[cell] = 1;
  }

  /**
   * Brings a few tiles home in the fewest moves that stay inside a small window, which must hold
   * them and their homes. The search is breadth-first, over the cells of those tiles and the gap.
   */
  arrange(tiles: readonly number[], window: readonly number[]): void {
    for (const tile of tiles) this.locked[this.cellOf[tile]] = 1;
    this.leadGap((cell) => window.includes(cell));
    for (const cell of window) this.locked[cell] = 0;

    const start = { gap: this.cellOf[GAP], cells: tiles.map((tile) => this.cellOf[tile]) };
    const found = new Map([['', { ...start, route: [] as number[] }]]);
    for (const { gap, cells, route } of found.values()) {
      if (cells.every((cell, index) => cell === homeOf(tiles[index]))) {
        for (const cell of route) this.slide(cell);
        break;
      }
      for (const next of window.filter((cell) => this.grid.distance(cell, gap) === 1)) {
        const moved = cells.map((cell) => (cell === next ? gap : cell));
        const key = String.fromCharCode(next, ...moved);
        if (!found.has(key)) found.set(key, { gap: next, cells: moved, route: [...route, next] });
      }
    }
    for (const tile of tiles) this.locked[homeOf(tile)] = 1;
  }

  private retrace(start: number, cell: number): void {
    if (cell === start) return;
    this.retrace(start, this.cameFrom[cell]);
    this.slide(cell);
  }
}
