import { KING, SUITS } from '../cards';
import type { SeenTable } from './sight';

/** What is face up anywhere on the table. Moves do not change it, so one serves a whole search. */
export interface Census {
  /** How many cards of each rank, indexed by rank. */
  readonly ofRank: readonly number[];
  readonly meanOfRank: number;
  /** The ranks that each suit shows, as bits, in the order of `SUITS`. */
  readonly ranksOfSuit: readonly number[];
}

export function censusOf(table: SeenTable): Census {
  const ofRank = new Array<number>(KING + 1).fill(0);
  const ranksOfSuit = SUITS.map(() => 0);
  let total = 0;
  for (const { cards } of table) {
    for (const { rank, suit } of cards) {
      ofRank[rank]++;
      ranksOfSuit[SUITS.indexOf(suit)] |= 1 << rank;
      total++;
    }
  }
  return { ofRank, meanOfRank: total / KING, ranksOfSuit };
}

/** By how many the cards of a rank outnumber those that they could be laid on. */
export function surplusOf({ ofRank }: Census, rank: number): number {
  return rank >= 1 && rank < KING ? ofRank[rank] - ofRank[rank + 1] : 0;
}
