import type { Work } from '../../game/search';
import { GAP } from '../board';
import { BucketQueue, EMPTY } from './bucket-queue';
import type { Disorder } from './disorder';
import type { Path } from '../path';
import { type Grid, HEADINGS, OFF_BOARD } from './grid';

/** A move is `board * HEADINGS + heading`, and at this width it just fits in 16 bits. */
export const MAX_WIDTH = 2 ** 16 / HEADINGS;
/** A beam that has made no progress for this many moves is lost. */
const PATIENCE = 100;
const BOARDS_A_STEP = 256;
const SEEN_PER_BOARD = 32;

/** The boards kept at one depth, least disordered first. */
class Layer {
  count = 0;
  readonly tiles: Int16Array;
  readonly gaps: Int16Array;
  readonly previousGaps: Int16Array;
  readonly scores: Int32Array;
  readonly hashes: Int32Array;
  /** The move from the layer before that made each board. */
  readonly moves: Uint16Array;

  constructor(width: number, cells: number) {
    this.tiles = new Int16Array(width * cells);
    this.gaps = new Int16Array(width);
    this.previousGaps = new Int16Array(width).fill(OFF_BOARD);
    this.scores = new Int32Array(width);
    this.hashes = new Int32Array(width);
    this.moves = new Uint16Array(width);
  }
}

/** A breadth-first search that keeps, at each depth, only the `width` least disordered boards. */
export class Beam {
  private layer: Layer;
  private next: Layer;
  private readonly candidates: BucketQueue;
  /** Hashes of recent boards. A collision only drops a board, which a beam does all the time. */
  private readonly seen: Int32Array;
  private readonly history: Uint16Array[] = [];

  /** The width is a power of two. */
  constructor(
    private readonly grid: Grid,
    private readonly disorder: Disorder,
    private readonly width: number,
  ) {
    this.layer = new Layer(width, grid.cells);
    this.next = new Layer(width, grid.cells);
    this.candidates = new BucketQueue(width * HEADINGS);
    this.seen = new Int32Array(width * SEEN_PER_BOARD);
  }

  /** The path to the least disordered board found within `maxDepth` moves: with luck, the goal. */
  *run(tiles: readonly number[], maxDepth: number): Work<Path> {
    const gap = tiles.indexOf(GAP);
    let [bestScore, bestDepth] = [this.disorder.of(Int16Array.from(tiles)), 0];
    this.layer.tiles.set(tiles);
    this.layer.gaps[0] = gap;
    this.layer.scores[0] = bestScore;
    this.layer.count = 1;
    for (
      let depth = 1;
      bestScore > 0 && depth <= Math.min(maxDepth, bestDepth + PATIENCE);
      depth++
    ) {
      yield* this.descend();
      if (this.layer.count === 0) break;
      if (this.layer.scores[0] < bestScore) [bestScore, bestDepth] = [this.layer.scores[0], depth];
    }
    return this.pathTo(gap, bestDepth);
  }

  private *descend(): Work {
    const { layer, next, candidates } = this;
    candidates.reset(layer.scores[0]);
    for (let first = 0; first < layer.count; first += BOARDS_A_STEP) {
      yield this.propose(first, Math.min(first + BOARDS_A_STEP, layer.count));
    }
    next.count = 0;
    while (this.admit(Math.min(next.count + BOARDS_A_STEP, this.width)) && next.count < this.width)
      yield 0;
    this.history.push(next.moves.slice(0, next.count));
    [this.layer, this.next] = [next, layer];
  }

  /** Scores the moves from some boards without making them, and says how many there were. */
  private propose(first: number, end: number): number {
    const { grid, disorder, candidates } = this;
    const { tiles, gaps, previousGaps, scores } = this.layer;
    let count = 0;
    for (let board = first; board < end; board++) {
      for (let heading = 0; heading < HEADINGS; heading++) {
        const from = grid.neighbour(gaps[board], heading);
        if (from === OFF_BOARD || from === previousGaps[board]) continue;
        const change = disorder.change(tiles, board * grid.cells, from, gaps[board]);
        candidates.add(board * HEADINGS + heading, scores[board] + change);
        count++;
      }
    }
    return count;
  }

  /** Makes the best moves until the next layer has `count` boards, and says whether it got there. */
  private admit(count: number): boolean {
    const { grid, layer, next, candidates, seen } = this;
    const { cells } = grid;
    while (next.count < count) {
      const move = candidates.takeLowest();
      if (move === EMPTY) return false;
      const parent = Math.floor(move / HEADINGS);
      const to = layer.gaps[parent];
      const from = grid.neighbour(to, move % HEADINGS);
      const tile = layer.tiles[parent * cells + from];
      const hash = layer.hashes[parent] ^ hashOf(tile, from) ^ hashOf(tile, to);
      if (seen[hash & (seen.length - 1)] === hash) continue;
      seen[hash & (seen.length - 1)] = hash;

      const child = next.count++;
      copyBoard(layer.tiles, parent * cells, next.tiles, child * cells, cells);
      next.tiles[child * cells + to] = tile;
      next.tiles[child * cells + from] = GAP;
      next.gaps[child] = from;
      next.previousGaps[child] = to;
      next.scores[child] = candidates.scoreOf(move);
      next.hashes[child] = hash;
      next.moves[child] = move;
    }
    return true;
  }

  /** The path to the first board of the layer at some depth. */
  private pathTo(start: number, depth: number): Path {
    const headings: number[] = [];
    for (let board = 0, at = depth - 1; at >= 0; at--) {
      const move = this.history[at][board];
      headings.push(move % HEADINGS);
      board = Math.floor(move / HEADINGS);
    }
    let gap = start;
    return headings.reverse().map((heading) => (gap = this.grid.neighbour(gap, heading)));
  }
}

/** Faster than `set` on a `subarray`, which makes an object for each board. */
function copyBoard(
  source: Int16Array,
  from: number,
  target: Int16Array,
  to: number,
  cells: number,
): void {
  for (let cell = 0; cell < cells; cell++) target[to + cell] = source[from + cell];
}

/** Random-looking bits for a tile in a cell. A board's hash changes by two of these at each move. */
function hashOf(tile: number, cell: number): number {
  const mixed = Math.imul((tile << 16) | cell, 0x9e3779b1);
  const remixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return remixed ^ (remixed >>> 13);
}
