import type { Work } from '../../../game/search';
import { type Grid, HEADINGS, OFF_BOARD } from '../grid';
import { factorial, jumpBetween, tabulateJumps } from './orders';

/** A set of cells is a mask of bits, so boards with pattern tables have at most this many. */
export const MAX_CELLS = 16;
/** Each cell numbers two edges: the one to its right and the one below it. */
export const EDGES = 2 * MAX_CELLS;
export const NO_STEP = -1;
/** A step holds the next shape above these bits, and the jump in them. */
export const JUMP_BITS = 6;
export const JUMP_MASK = (1 << JUMP_BITS) - 1;

/** The edge that a tile crosses between two neighbouring cells, in either direction. */
export function edgeBetween(from: number, to: number): number {
  return 2 * Math.min(from, to) + (Math.abs(from - to) > 1 ? 1 : 0);
}

/**
 * Every way for a group of so many tiles to lie on a board, and the moves between them.
 *
 * A placement is a shape and an order. The shape says which cells the group fills, and in which
 * region of the other cells the gap is: outside tiles move for free, so the gap roams its region but
 * cannot cross the group. The order says how the tiles follow each other when read row by row.
 * A sideways move changes only the shape; a vertical one may also jump a tile over others.
 */
export interface Shapes {
  readonly shapeCount: number;
  readonly orderCount: number;
  /** The 32-bit words in a row that has one bit for each order. */
  readonly rowWords: number;
  /** The number of each shape, under its `shapeKey`. */
  readonly numbers: ReadonlyMap<number, number>;
  /** Whether each shape is an even or an odd number of moves from the first. */
  readonly parities: Uint8Array;
  /** At `shape * EDGES + edge`, what a move across that edge does, or `NO_STEP`. */
  readonly steps: Int32Array;
  /** See `tabulateJumps`. */
  readonly jumps: Uint16Array;
}

/** Identifies a shape by two masks: the filled cells, and those that the gap can reach. */
export function shapeKey(grid: Grid, filled: number, gap: number): number {
  return (filled << MAX_CELLS) | flood(grid, filled, gap);
}

/** Numbers the shapes in the order in which a breadth-first search meets them. */
export function* tabulateShapes(grid: Grid, tileCount: number): Work<Shapes> {
  const numbers = new Map([[shapeKey(grid, (1 << tileCount) - 1, grid.cells - 1), 0]]);
  const parities = [0];
  const steps: number[] = [];
  for (const [key, shape] of numbers) {
    const filled = key >>> MAX_CELLS;
    for (let edge = 0; edge < EDGES; edge++) steps.push(NO_STEP);
    for (let to = 0; to < grid.cells; to++) {
      if (!has(key, to)) continue;
      for (let heading = 0; heading < HEADINGS; heading++) {
        const from = grid.neighbour(to, heading);
        if (from === OFF_BOARD || !has(filled, from)) continue;
        const nextFilled = filled ^ (1 << from) ^ (1 << to);
        const nextKey = shapeKey(grid, nextFilled, from);
        let next = numbers.get(nextKey);
        if (next === undefined) {
          numbers.set(nextKey, (next = numbers.size));
          parities.push(1 - parities[shape]);
        }
        const jump = jumpBetween(countBefore(filled, from), countBefore(nextFilled, to), tileCount);
        steps[shape * EDGES + edgeBetween(from, to)] = (next << JUMP_BITS) | jump;
      }
    }
    yield 0;
  }
  const orderCount = factorial(tileCount);
  return {
    shapeCount: numbers.size,
    orderCount,
    rowWords: Math.ceil(orderCount / 32),
    numbers,
    parities: Uint8Array.from(parities),
    steps: new Int32Array(steps),
    jumps: yield* tabulateJumps(tileCount),
  };
}

/** The mask of the cells that can be reached from one without entering any in `walls`. */
function flood(grid: Grid, walls: number, cell: number): number {
  let region = 1 << cell;
  for (let heading = 0; heading < HEADINGS; heading++) {
    const next = grid.neighbour(cell, heading);
    if (next !== OFF_BOARD && !has(walls | region, next)) {
      region |= flood(grid, walls | region, next);
    }
  }
  return region;
}

function has(mask: number, cell: number): boolean {
  return ((mask >> cell) & 1) === 1;
}

function countBefore(mask: number, cell: number): number {
  let count = 0;
  for (let rest = mask & ((1 << cell) - 1); rest !== 0; rest &= rest - 1) count++;
  return count;
}
