import type { Work } from '../../../game/search';
import { type Grid, homeOf } from '../grid';
import { SLOTS } from './batch';
import { TableFiller } from './fill';
import { rankOf } from './orders';
import { EDGES, JUMP_BITS, JUMP_MASK, NO_STEP, shapeKey, type Shapes } from './shapes';

/** Packs, from the high bits down: a shape, an order, and the last two digits of the distance. */
export type Placement = number;

const ORDER_SHIFT = 2;
const ORDER_BITS = 13; // Enough for the 7! orders of the largest group.
const ORDER_MASK = (1 << ORDER_BITS) - 1;
const SHAPE_SHIFT = ORDER_SHIFT + ORDER_BITS;

/** What one move did to the distance: 1 or −1. */
export function distanceChange(before: Placement, after: Placement): number {
  return 2 - ((after - before) & 3);
}

/**
 * For every placement of one group of tiles, the fewest moves of those tiles that take them home.
 *
 * One bit is enough for each. A move changes the distance d by exactly 1, so the last binary digit
 * just alternates, and d + 1 and d − 1 always differ in the digit before it. That one is stored.
 */
export class PatternTable {
  private readonly scratch = new Int32Array(SLOTS);

  /** The group's tiles are in ascending order, so that their order at home has rank 0. */
  static *build(grid: Grid, group: readonly number[], shapes: Shapes): Work<PatternTable> {
    const homeShape = shapes.numbers.get(
      shapeKey(grid, maskOf(group.map(homeOf)), grid.cells - 1),
    )!;
    const digits = yield* new TableFiller(shapes).run(homeShape);
    return new PatternTable(grid, group, shapes, homeShape, digits);
  }

  private constructor(
    private readonly grid: Grid,
    readonly group: readonly number[],
    private readonly shapes: Shapes,
    private readonly homeShape: number,
    private readonly digits: Int32Array,
  ) {}

  /** The placement with the group's tiles in these cells. */
  locate(cells: readonly number[], gap: number): Placement {
    const { numbers, parities, rowWords } = this.shapes;
    const shape = numbers.get(shapeKey(this.grid, maskOf(cells), gap))!;
    const order = rankOf([...cells.keys()].sort((a, b) => cells[a] - cells[b]));
    const placement = pack(shape, order, parities[shape] ^ parities[this.homeShape]);
    return withDigit(placement, this.digits[wordIndex(placement, rowWords)]);
  }

  /**
   * Changes each placement from `start` up to `end` by a move across its edge.
   *
   * Each large array is read in a short loop of its own, whose turns do not depend on each other, so
   * that the processor can have many reads from memory under way at once.
   */
  move(placements: Int32Array, edges: Int32Array, start: number, end: number): void {
    const { digits, scratch } = this;
    const { steps, jumps, orderCount, rowWords } = this.shapes;
    for (let at = start; at < end; at++) {
      scratch[at] = steps[shapeOf(placements[at]) * EDGES + edges[at]];
    }
    for (let at = start; at < end; at++) {
      const before = placements[at];
      const step = scratch[at];
      const order = jumps[(step & JUMP_MASK) * orderCount + orderOf(before)];
      const after = pack(step >> JUMP_BITS, order, ~before & 1);
      placements[at] = after;
      scratch[at] = wordIndex(after, rowWords);
    }
    for (let at = start; at < end; at++) scratch[at] = digits[scratch[at]];
    for (let at = start; at < end; at++) placements[at] = withDigit(placements[at], scratch[at]);
  }

  /** The whole distance, found by walking downhill until home. */
  distance(placement: Placement): number {
    const home = pack(this.homeShape, 0, 0);
    const next = new Int32Array(1);
    const edges = new Int32Array(1);
    let distance = 0;
    for (let here = placement, edge = 0; here !== home; edge = (edge + 1) % EDGES) {
      if (this.shapes.steps[shapeOf(here) * EDGES + edge] === NO_STEP) continue;
      next[0] = here;
      edges[0] = edge;
      this.move(next, edges, 0, 1);
      if (distanceChange(here, next[0]) > 0) continue;
      here = next[0];
      distance++;
    }
    return distance;
  }
}

/** Where in the table to find the word that holds a placement's digit. */
function wordIndex(placement: Placement, rowWords: number): number {
  return shapeOf(placement) * rowWords + (orderOf(placement) >> 5);
}

function withDigit(placement: Placement, word: number): Placement {
  return placement | (((word >> (orderOf(placement) & 31)) & 1) << 1);
}

/** The result lacks the stored digit, which `withDigit` adds. */
function pack(shape: number, order: number, lastDigit: number): Placement {
  return (shape << SHAPE_SHIFT) | (order << ORDER_SHIFT) | lastDigit;
}

function shapeOf(placement: Placement): number {
  return placement >> SHAPE_SHIFT;
}

function orderOf(placement: Placement): number {
  return (placement >> ORDER_SHIFT) & ORDER_MASK;
}

function maskOf(cells: readonly number[]): number {
  return cells.reduce((mask, cell) => mask | (1 << cell), 0);
}
