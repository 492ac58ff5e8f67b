import type { Work } from '../../../game/search';
import type { Grid } from '../grid';
import { isClassic, partitionsFor, placementCount } from './partitions';
import { MAX_CELLS, type Shapes, tabulateShapes } from './shapes';
import { PatternTable } from './table';

/** A search is hard once it has examined this many positions. */
const HARD_SEARCH = 20_000;
/** How many hard searches earn the first set of tables, the second and the third. */
const HARD_SEARCHES_TO_EARN = [0, 3, 12];

/**
 * The tables for one size of board. The cache owns the work of building them and searches only
 * lend it time, so a search that is abandoned loses nothing and spoils nothing.
 *
 * Better tables cost time and memory, and whether they will pay shows only afterwards. So the cache
 * keeps an account of the searches, which says when the next set is worth building.
 */
export class TableCache {
  /** The strongest finished set, which is never changed, only replaced. */
  tables: readonly PatternTable[] | undefined;
  private readonly work = this.buildAll();
  private setsBuilt = 0;
  /** About how many more positions would take as long as building the next set. */
  private positionsToGo = 0;
  private positionsInSearch = 0;
  private hardSearches = 0;

  constructor(readonly grid: Grid) {
    this.build();
  }

  /** Whether searches have lost as much time as the next set takes, and should stop to build it. */
  get isOverdue(): boolean {
    return this.positionsToGo < 0;
  }

  /** Whether the next set is worth building in idle time. */
  get isEarned(): boolean {
    if (this.positionsToGo === Infinity) return false;
    return this.isOverdue || this.hardSearches >= HARD_SEARCHES_TO_EARN[this.setsBuilt];
  }

  beginSearch(): void {
    this.positionsInSearch = 0;
  }

  /** Counts some positions that the latest search has examined. */
  charge(positions: number): void {
    const wasHard = this.positionsInSearch >= HARD_SEARCH;
    this.positionsInSearch += positions;
    if (!wasHard && this.positionsInSearch >= HARD_SEARCH) this.hardSearches++;
    this.positionsToGo -= positions;
  }

  /** Does one step of the building. */
  build(): void {
    this.work.next();
  }

  private *buildAll(): Work {
    for (const partition of partitionsFor(this.grid)) {
      this.positionsToGo = placementCount(this.grid, partition) / 2;
      yield 0;
      const shapesBySize: Shapes[] = [];
      const tables: PatternTable[] = [];
      for (const group of partition) {
        shapesBySize[group.length] ??= yield* tabulateShapes(this.grid, group.length);
        tables.push(yield* PatternTable.build(this.grid, group, shapesBySize[group.length]));
      }
      this.tables = tables;
      this.setsBuilt++;
    }
    this.positionsToGo = Infinity;
  }
}

/** A solver's tables. To bound memory it keeps those of the 4×4 and of one other size, the latest. */
export class TableCaches {
  private classic: TableCache | undefined;
  private other: TableCache | undefined;

  /** Boards too large for tables have no cache. */
  cacheFor(grid: Grid): TableCache | undefined {
    if (grid.cells > MAX_CELLS) return undefined;
    if (isClassic(grid)) return (this.classic ??= new TableCache(grid));
    const kept = this.other?.grid;
    if (kept?.rows !== grid.rows || kept.columns !== grid.columns)
      this.other = new TableCache(grid);
    return this.other;
  }

  /** Does one step of any building that is earned, and says whether there was any. */
  build(): boolean {
    const cache = [this.other, this.classic].find((kept) => kept?.isEarned);
    cache?.build();
    return cache !== undefined;
  }
}
