import type { SearchNode } from './node';

/**
 * The positions that a beam has met, by their hashes, in a fixed amount of memory. It may forget a
 * position or, rarely, take a new one for an old one: a beam can afford both, a proof neither.
 */
export class SeenTable {
  private readonly hashes: Int32Array;
  private readonly multiplier: number;

  /** In `any-order`, the same piles in other places count as the same position. */
  constructor(minimumSize: number, piles: 'in-order' | 'any-order') {
    this.multiplier = piles === 'in-order' ? 31 : 1;
    this.hashes = new Int32Array(2 ** Math.ceil(Math.log2(minimumSize)));
  }

  /** Notes a position, and says whether it is new. */
  add({ piles, mayBury, dealt }: SearchNode): boolean {
    let hash = 2 * dealt + (mayBury ? 1 : 2);
    for (const pile of piles) hash = (hash * this.multiplier + pile.hash) | 0;
    const slot = hash & (this.hashes.length - 1);
    if (this.hashes[slot] === hash) return false;
    this.hashes[slot] = hash;
    return true;
  }
}
