import { scramble, type Stack } from '../search/stack';

const SLOTS = 2048;
/** Lifts every score above the zero that a new record holds. */
const LIFT = 1 << 24;

/**
 * Most positions of a search are the same few moves in another combination. A position is novel
 * when it is the best so far to uncover what its step uncovers, or to lay that run on that card,
 * with as many piles empty. Trying those first takes the search much deeper.
 */
export class Novelty {
  private readonly records = new Int32Array(SLOTS);

  /** Notes a position by the piles that its step left and made, and says whether it is novel. */
  note(from: number, left: Stack, made: Stack, empty: number, score: number): boolean {
    const laid = scramble((made.code << 11) | (made.runs && made.beneath.code));
    const uncoversBest = this.beats(left.hash + 16 * from + empty, score + LIFT);
    return this.beats(laid + empty, score + LIFT) || uncoversBest;
  }

  private beats(key: number, score: number): boolean {
    const slot = key & (SLOTS - 1);
    if (score <= this.records[slot]) return false;
    this.records[slot] = score;
    return true;
  }
}
