export type Suit = 'S' | 'H' | 'D' | 'C';
export type SuitCount = 1 | 2 | 4;

export const SUITS: readonly Suit[] = ['S', 'H', 'D', 'C'];
export const SUIT_COUNTS: readonly SuitCount[] = [1, 2, 4];
export const SUIT_SYMBOLS: Readonly<Record<Suit, string>> = { S: '♠', H: '♥', D: '♦', C: '♣' };
export const ACE = 1;
export const KING = 13;

/** What a player sees of a face-up card. */
export interface Face {
  /** From 1 for the ace to 13 for the king. */
  readonly rank: number;
  readonly suit: Suit;
}

export interface Card extends Face {
  /** Its place in the start layout: this tells twins apart, and says nothing of the face. */
  readonly key: number;
}

/** Whether `card` lies on `beneath` as part of one run. */
export function continuesRun(beneath: Face, card: Face): boolean {
  return beneath.suit === card.suit && beneath.rank === card.rank + 1;
}

/** The length of the run on top of some face-up cards, given from bottom to top. */
export function runLength(cards: readonly Face[]): number {
  let start = cards.length - 1;
  while (start > 0 && continuesRun(cards[start - 1], cards[start])) start--;
  return cards.length === 0 ? 0 : cards.length - start;
}
