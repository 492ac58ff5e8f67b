import { EMPTY, type Stack } from './stack';

/** The same for the same piles in other places. */
export function hashOf(piles: readonly Stack[]): number {
  let hash = 0;
  for (const pile of piles) hash = (hash + pile.hash) | 0;
  return hash;
}

/** For when it matters which pile is where. */
export function hashInOrder(piles: readonly Stack[]): number {
  let hash = 0;
  for (const pile of piles) hash = (31 * hash + pile.hash) | 0;
  return hash;
}

const END_OF_PILE = 0;

/** Equal only for the same piles in the same places. */
export function keyOf(piles: readonly Stack[]): string {
  const codes: number[] = [];
  for (const pile of piles) {
    for (let run = pile; run !== EMPTY; run = run.beneath) codes.push(run.code);
    codes.push(END_OF_PILE);
  }
  return String.fromCharCode(...codes);
}

/**
 * The positions that a search has met, by their hashes, in a fixed amount of memory. Once full it
 * forgets them all, and it may rarely take a new one for an old one: a proof can afford neither.
 */
export class SeenTable {
  private readonly hashes: Int32Array;
  private size = 0;

  constructor(private readonly capacity: number) {
    this.hashes = new Int32Array(2 ** Math.ceil(Math.log2(1.5 * capacity)));
  }

  /** Notes a position, and says whether it is new. */
  add(hash: number): boolean {
    const { hashes } = this;
    const mask = hashes.length - 1;
    // Zero marks a free slot.
    const entry = hash || 1;
    let slot = entry & mask;
    for (; hashes[slot] !== 0; slot = (slot + 1) & mask) if (hashes[slot] === entry) return false;
    if (this.size++ === this.capacity) {
      hashes.fill(0);
      this.size = 0;
    } else hashes[slot] = entry;
    return true;
  }
}
