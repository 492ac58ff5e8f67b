import { codeOf, mix } from './stack';
import type { Step } from './step';

const SLOTS = 4096;

/**
 * Most positions of a search are the same few moves in another combination. A position is novel
 * when it is the best so far to uncover what its step uncovers, or to lay that run on that card,
 * with as many piles empty. Trying those first takes the search much deeper.
 */
export class Novelty {
  private readonly records = new Float64Array(SLOTS).fill(-Infinity);

  /** Notes a position, and says whether it is novel. */
  note({ from, left, made }: Step, empty: number, score: number): boolean {
    const uncovered = mix(left.hash, from);
    const laid = mix(codeOf(made) << 10, made.below ? codeOf(made.below) : 0);
    const uncoversBest = this.beats(uncovered + empty, score);
    return this.beats(laid + empty, score) || uncoversBest;
  }

  private beats(key: number, score: number): boolean {
    const slot = key % SLOTS;
    if (score <= this.records[slot]) return false;
    this.records[slot] = score;
    return true;
  }
}
