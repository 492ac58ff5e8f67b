import { GAP } from '../../board';
import { type Grid, HEADINGS, homeOf } from '../grid';
import { type Batch, MAX_MOVES, MAX_NODES } from './batch';
import { edgeBetween } from './shapes';
import { distanceChange, type PatternTable } from './table';

// The fields of a node's record. There are at most three groups.
const BOUND = 0;
/** Two bits for each cell, which say what group its tile is in. The gap's are 0. */
const OWNERS = 1;
const PLACEMENTS = 2;
const RECORD = PLACEMENTS + 3;

/**
 * The nodes of a search as one set of tables sees them. The groups share no tile and each table
 * counts only its own group's moves, so their distances add up to a lower bound.
 */
export class View {
  readonly estimate: number;
  private readonly records = new Int32Array(MAX_NODES * RECORD);
  /** For each of the gap's links: where its two cells are in `OWNERS`, and the edge between them. */
  private readonly fromShifts: Int16Array;
  private readonly toShifts: Int16Array;
  private readonly edges: Int16Array;
  /** For each move of the batch: the group that moves, its new placement, and the new bound. */
  private readonly groups = new Int32Array(MAX_MOVES);
  private readonly placements = new Int32Array(MAX_MOVES);
  private readonly bounds = new Int32Array(MAX_MOVES);

  /** The view sees each cell as its `image`, a symmetry of the goal that is its own inverse. */
  constructor(
    grid: Grid,
    private readonly tables: readonly PatternTable[],
    tiles: readonly number[],
    image: (cell: number) => number,
  ) {
    const { records } = this;
    const gapOf = (link: number): number => image(Math.floor(link / HEADINGS));
    this.fromShifts = grid.neighbours.map((from) => 2 * image(from));
    this.toShifts = grid.neighbours.map((_, link) => 2 * gapOf(link));
    this.edges = grid.neighbours.map((from, link) => edgeBetween(image(from), gapOf(link)));
    tables.forEach((table, group) => {
      const cells = table.group.map((tile) => image(tiles.indexOf(image(homeOf(tile)) + 1)));
      const placement = table.locate(cells, image(tiles.indexOf(GAP)));
      records[BOUND] += table.distance(placement);
      for (const cell of cells) records[OWNERS] |= group << (2 * cell);
      records[PLACEMENTS + group] = placement;
    });
    this.estimate = records[BOUND];
  }

  /** Rules out the moves that leave the bound above `limit`. */
  sift(batch: Batch, limit: number): void {
    const { tables, records, fromShifts, edges, groups, placements, bounds } = this;
    const { parents, links, alive, count } = batch;
    // Each loop waits on a different table. No turn of a loop needs the turn before it, nor branches
    // on what it reads, so the processor can have many reads from memory under way at once.
    for (let index = 0; index < count; index++) {
      const move = alive[index];
      const record = parents[move] * RECORD;
      const link = links[move];
      const group = (groups[move] = (records[record + OWNERS] >> fromShifts[link]) & 3);
      placements[move] = tables[group].cross(records[record + PLACEMENTS + group], edges[link]);
    }
    for (let index = 0; index < count; index++) {
      const move = alive[index];
      placements[move] = tables[groups[move]].lookUp(placements[move]);
    }
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const move = alive[index];
      const record = parents[move] * RECORD;
      const before = records[record + PLACEMENTS + groups[move]];
      const bound = records[record + BOUND] + distanceChange(before, placements[move]);
      bounds[move] = bound;
      alive[kept] = move;
      kept += Number(bound <= limit);
    }
    batch.count = kept;
  }

  /** Makes the moves that are left, as the nodes from `firstChild` on. */
  extend({ parents, links, alive, count }: Batch, firstChild: number): void {
    const { records, fromShifts, toShifts, groups, placements, bounds } = this;
    for (let index = 0; index < count; index++) {
      const move = alive[index];
      const parent = parents[move] * RECORD;
      const child = (firstChild + index) * RECORD;
      const link = links[move];
      const group = groups[move];
      records[child + BOUND] = bounds[move];
      records[child + OWNERS] =
        records[parent + OWNERS] ^ (group << fromShifts[link]) ^ (group << toShifts[link]);
      records[child + PLACEMENTS] = records[parent + PLACEMENTS];
      records[child + PLACEMENTS + 1] = records[parent + PLACEMENTS + 1];
      records[child + PLACEMENTS + 2] = records[parent + PLACEMENTS + 2];
      records[child + PLACEMENTS + group] = placements[move];
    }
  }
}
