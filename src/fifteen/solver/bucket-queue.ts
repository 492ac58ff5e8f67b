export const EMPTY = -1;

/** Scores farther than half of this from the expected one share the first or the last bucket. */
const BUCKETS = 512;

/**
 * Sorts small whole numbers by a score in constant time each, with a linked list for each score.
 * All are added before any is taken.
 */
export class BucketQueue {
  private readonly firsts = new Int32Array(BUCKETS);
  private readonly links: Int32Array;
  private readonly scores: Int32Array;
  private lowestScore = 0;
  private bucket = 0;

  /** The items are below `capacity`. */
  constructor(capacity: number) {
    this.links = new Int32Array(capacity);
    this.scores = new Int32Array(capacity);
  }

  reset(expectedScore: number): void {
    this.firsts.fill(EMPTY);
    this.lowestScore = expectedScore - BUCKETS / 2;
    this.bucket = 0;
  }

  add(item: number, score: number): void {
    const bucket = Math.max(0, Math.min(score - this.lowestScore, BUCKETS - 1));
    this.scores[item] = score;
    this.links[item] = this.firsts[bucket];
    this.firsts[bucket] = item;
  }

  takeLowest(): number {
    for (; this.bucket < BUCKETS; this.bucket++) {
      const item = this.firsts[this.bucket];
      if (item === EMPTY) continue;
      this.firsts[this.bucket] = this.links[item];
      return item;
    }
    return EMPTY;
  }

  scoreOf(item: number): number {
    return this.scores[item];
  }
}
