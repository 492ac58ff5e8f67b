import { KING, SUITS } from '../cards';
import type { SeenTable } from './sight';
import { NO_RANK, mix, type Stack } from './stack';

/** Builds stacks and says what they are worth. */
export class Appraiser {
  stacksOf(table: SeenTable): Stack[] {
    return table.map(({ hidden, cards }, pile) =>
      cards.reduce(
        (stack, { suit, rank }) => this.lay(stack, SUITS.indexOf(suit), rank, rank),
        this.base(pile, hidden),
      ),
    );
  }

  /** A pile with a card of unknown face on top of `hidden` others. */
  turnedUp(pile: number, hidden: number): Stack {
    return this.lay(this.base(pile, hidden), 0, NO_RANK, NO_RANK);
  }

  /** Lays a run on a stack. A complete run leaves at once. */
  lay(onto: Stack, suit: number, high: number, low: number): Stack {
    if (onto.below && onto.suit === suit && onto.low === high + 1) {
      return this.lay(onto.below, suit, onto.high, low);
    }
    if (high - low + 1 === KING) return onto;
    return {
      below: onto,
      hidden: onto.hidden,
      suit,
      high,
      low,
      hash: mix(onto.hash, (suit << 8) | (high << 4) | low),
      worth: onto.worth - 170,
      promise: onto.promise >> 1,
    };
  }

  valueOf(piles: readonly Stack[]): number {
    let value = 0;
    for (const stack of piles) value += stack.worth + stack.promise;
    return value;
  }

  private base(pile: number, hidden: number): Stack {
    const hash = mix(hidden > 0 ? pile + 1 : 0, (hidden + 1) << 12);
    const promise = hidden > 0 ? 300 : 500;
    const worth = -170 * hidden;
    return { below: null, hidden, suit: 0, high: NO_RANK, low: NO_RANK, hash, worth, promise };
  }
}
