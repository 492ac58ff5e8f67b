import type { Work } from '../../../game/search';
import { NO_JUMP } from './orders';
import { EDGES, JUMP_BITS, JUMP_MASK, NO_STEP, type Shapes } from './shapes';

const SHAPES_A_STEP = 32;

/**
 * A breadth-first search of all placements, outward from home, which records the second binary
 * digit of each one's distance. Its sets are rows of bits, a row for each shape and a bit for each
 * order, so it needs no queue and works on a few rows at a time, which suits the cache.
 */
export class TableFiller {
  private readonly digits: Int32Array;
  private readonly reached: Int32Array;
  private readonly expanded: Int32Array;
  /** The current shape's orders at the current distance: as a row of bits, and as a list. */
  private readonly frontierRow: Int32Array;
  private readonly frontier: Uint16Array;

  constructor(private readonly shapes: Shapes) {
    const words = shapes.shapeCount * shapes.rowWords;
    this.digits = new Int32Array(words);
    this.reached = new Int32Array(words);
    this.expanded = new Int32Array(words);
    this.frontierRow = new Int32Array(shapes.rowWords);
    this.frontier = new Uint16Array(shapes.orderCount);
  }

  *run(homeShape: number): Work<Int32Array> {
    const { shapeCount, rowWords, parities } = this.shapes;
    this.reached[homeShape * rowWords] = 1;
    for (let distance = 0, growing = true; growing; distance++) {
      growing = false;
      // A move leads to a shape of the other parity, so what it reaches waits for the next round.
      const parity = parities[homeShape] ^ (distance & 1);
      for (let shape = 0; shape < shapeCount; shape++) {
        if (shape % SHAPES_A_STEP === 0) yield 0;
        const count = parities[shape] === parity ? this.takeFrontier(shape, distance) : 0;
        if (count === 0) continue;
        this.spread(shape, count);
        growing = true;
      }
    }
    return this.digits;
  }

  /** Gathers the shape's orders that were reached in the last round, and says how many there are. */
  private takeFrontier(shape: number, distance: number): number {
    const { digits, reached, expanded, frontierRow, frontier } = this;
    const { rowWords } = this.shapes;
    let count = 0;
    for (let word = 0, at = shape * rowWords; word < rowWords; word++, at++) {
      let fresh = (frontierRow[word] = reached[at] & ~expanded[at]);
      if (fresh === 0) continue;
      expanded[at] |= fresh;
      if (distance & 2) digits[at] |= fresh;
      while (fresh !== 0) {
        const bit = 31 - Math.clz32(fresh);
        frontier[count++] = word * 32 + bit;
        fresh ^= 1 << bit;
      }
    }
    return count;
  }

  /** Marks everything that is one move from the frontier as reached. */
  private spread(shape: number, count: number): void {
    const { reached, frontierRow, frontier } = this;
    const { steps, jumps, orderCount, rowWords } = this.shapes;
    for (let edge = 0; edge < EDGES; edge++) {
      const step = steps[shape * EDGES + edge];
      if (step === NO_STEP) continue;
      const row = (step >> JUMP_BITS) * rowWords;
      const jump = step & JUMP_MASK;
      if (jump === NO_JUMP && 2 * count > rowWords) {
        // Most moves keep the order, and then one operation serves 32 placements.
        for (let word = 0; word < rowWords; word++) reached[row + word] |= frontierRow[word];
      } else {
        const jumpRow = jump * orderCount;
        for (let index = 0; index < count; index++) {
          const order = jumps[jumpRow + frontier[index]];
          reached[row + (order >> 5)] |= 1 << (order & 31);
        }
      }
    }
  }
}
