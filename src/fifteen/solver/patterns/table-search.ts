import { GAP } from '../../board';
import type { ExactSearch } from '../exact-search';
import type { Route } from '../../route';
import { type Grid, HEADINGS, OFF_BOARD } from '../grid';
import type { Task } from '../task';
import { Batch, BATCH_SIZE, MAX_NODES } from './batch';
import type { PatternTable } from './table';
import { View } from './view';

const POSITIONS_A_STEP = 2000;
const ROOT = 0;

/**
 * IDA* with pattern tables. The tables are too large for the cache, and a search that asks them about
 * one position at a time spends most of its time waiting. So this one goes depth-first by batches:
 * it expands some nodes of one depth together, and finishes with their children before the rest.
 */
export class TableSearch implements ExactSearch {
  readonly estimate: number;
  private readonly views: View[];
  private readonly batch = new Batch();
  /** The nodes form a stack, with each batch's children on top. The root is its own parent. */
  private readonly parents = new Int32Array(MAX_NODES);
  private readonly gaps = new Uint8Array(MAX_NODES);

  constructor(
    private readonly grid: Grid,
    tables: readonly PatternTable[],
    tiles: readonly number[],
  ) {
    const { rows, columns, rowOf, columnOf } = grid;
    this.views = [new View(grid, tables, tiles, (cell) => cell)];
    if (rows === columns) {
      // A square board reflected in its main diagonal, with the tiles renamed to match, is exactly as
      // far from the goal. That gives a second bound from the same tables.
      const mirror = (cell: number): number => columnOf[cell] * columns + rowOf[cell];
      this.views.push(new View(grid, tables, tiles, mirror));
    }
    // The view that is likely to rule out more moves goes first.
    this.views.sort((a, b) => b.estimate - a.estimate);
    this.estimate = this.views[0].estimate;
    this.gaps[ROOT] = tiles.indexOf(GAP);
  }

  *round(length: number): Task<Route | undefined> {
    // At each depth, the nodes from `starts[depth]` up to `ends[depth]` are still to be expanded.
    const starts = [ROOT];
    const ends = [ROOT + 1];
    let positions = 0;
    for (let depth = 0; depth >= 0;) {
      const first = starts[depth];
      const top = ends[depth];
      if (first === top) {
        depth--;
        continue;
      }
      if (depth === length) return this.routeTo(first);
      starts[depth] = Math.min(first + BATCH_SIZE, top);
      positions += this.listMoves(first, starts[depth]);
      depth++;
      starts[depth] = top;
      ends[depth] = top + this.makeMoves(length - depth, top);
      if (positions >= POSITIONS_A_STEP) {
        yield positions;
        positions = 0;
      }
    }
    return undefined;
  }

  /** Fills the batch with the moves from some nodes, and says how many there are. */
  private listMoves(first: number, end: number): number {
    const { batch, gaps } = this;
    const { parents, links, alive } = batch;
    const { neighbours } = this.grid;
    let count = 0;
    for (let node = first; node < end; node++) {
      const previous = gaps[this.parents[node]];
      const firstLink = gaps[node] * HEADINGS;
      for (let link = firstLink; link < firstLink + HEADINGS; link++) {
        const from = neighbours[link];
        parents[count] = node;
        links[count] = link;
        alive[count] = count;
        // The entry is kept only if the move is legal and does not undo the last.
        count += Number(from !== OFF_BOARD) & Number(from !== previous);
      }
    }
    return (batch.count = count);
  }

  /** Makes the batch's moves that every view allows, and says how many there were. */
  private makeMoves(movesLeft: number, firstChild: number): number {
    const { batch, views, parents, gaps } = this;
    const { neighbours } = this.grid;
    for (const view of views) view.sift(batch, movesLeft);
    for (const view of views) view.extend(batch, firstChild);
    for (let index = 0; index < batch.count; index++) {
      const move = batch.alive[index];
      parents[firstChild + index] = batch.parents[move];
      gaps[firstChild + index] = neighbours[batch.links[move]];
    }
    return batch.count;
  }

  private routeTo(node: number): Route {
    return node === ROOT ? [] : [...this.routeTo(this.parents[node]), this.gaps[node]];
  }
}
