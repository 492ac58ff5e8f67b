import type { Grid } from '../grid';
import type { Task } from '../task';
import { isClassic, type Partition, partitionsFor, placementCount } from './partitions';
import { MAX_CELLS, type Shapes, tabulateShapes } from './shapes';
import { PatternTable } from './table';

/**
 * The tables for one size of board. The shelf owns the work of building them and searches only
 * lend it time, so a search that is abandoned loses nothing and spoils nothing.
 */
export class Shelf {
  /** The strongest finished set, which is never changed, only replaced. */
  tables: readonly PatternTable[] | undefined;
  private readonly pending: Partition[];
  private readonly work: Task;

  constructor(readonly grid: Grid) {
    this.pending = partitionsFor(grid);
    this.work = this.buildAll();
  }

  /** About how many positions a search examines in the time that the next set takes to build. */
  get nextCost(): number {
    return this.pending.length > 0 ? placementCount(this.grid, this.pending[0]) / 2 : Infinity;
  }

  /** Does one step of the building, and says whether all is built. */
  build(): boolean {
    return this.work.next().done === true;
  }

  private *buildAll(): Task {
    for (; this.pending.length > 0; this.pending.shift()) {
      const shapesBySize: Shapes[] = [];
      const tables: PatternTable[] = [];
      for (const group of this.pending[0]) {
        shapesBySize[group.length] ??= yield* tabulateShapes(this.grid, group.length);
        tables.push(yield* PatternTable.build(this.grid, group, shapesBySize[group.length]));
      }
      this.tables = tables;
    }
  }
}

/** A solver's tables. To bound memory it keeps those of the 4×4 and of one other size, the latest. */
export class Library {
  private classic: Shelf | undefined;
  private other: Shelf | undefined;

  /** Boards too large for tables have no shelf. */
  shelfFor(grid: Grid): Shelf | undefined {
    if (grid.cells > MAX_CELLS) return undefined;
    if (isClassic(grid)) return (this.classic ??= new Shelf(grid));
    const kept = this.other?.grid;
    if (kept?.rows !== grid.rows || kept.columns !== grid.columns) this.other = new Shelf(grid);
    return this.other;
  }

  /** Does one step of any building that is left, and says whether all is built. */
  build(): boolean {
    return [this.other, this.classic].every((shelf) => shelf?.build() ?? true);
  }
}
