import { ACE, KING, SUITS, type Face, type Suit } from '../cards';

/**
 * A pile as a search keeps it: its top run, linked to the pile beneath. A move then costs the same
 * however long the piles are, and positions share all that they have in common. A face-down card
 * is a run of its own, so it is face up as soon as nothing lies on it.
 */
export interface Stack {
  readonly beneath: Stack;
  /** An index into `SUITS`. */
  readonly suit: number;
  readonly high: number;
  readonly low: number;
  /** The number of face-down cards in the whole pile. */
  readonly hidden: number;
  /** The number of runs in the whole pile. */
  readonly runs: number;
  /** A number from 1 to 2047. The codes of a pile's runs describe it exactly. */
  readonly code: number;
  readonly hash: number;
  /** What the search's own evaluation makes of the whole pile, as a whole number. */
  score: number;
  /** A further score, for an evaluation in which each run dims the promise of those beneath. */
  promise: number;
}

/** The rank of a card that has not been seen. It never moves, and nothing moves onto it. */
export const NO_RANK = 0;
export const UNSEEN: Face = { rank: NO_RANK, suit: SUITS[0] };

/** The one empty pile, which lies beneath every other. */
export const EMPTY: Stack = {
  beneath: undefined as never,
  suit: -1,
  high: NO_RANK,
  low: NO_RANK,
  hidden: 0,
  runs: 0,
  code: 0,
  hash: 0,
  score: 0,
  promise: 0,
};

// Looked up once: globals are slow to reach in a sandbox, such as a test runner's.
const { imul } = Math;

/** Mixes the bits, and keeps 30 so that engines store the result as a small integer. */
export function scramble(value: number): number {
  const once = imul(value, 0x9e3779b1);
  const twice = imul(once ^ (once >>> 15), 0x85ebca6b);
  return (twice ^ (twice >>> 13)) >> 2;
}

/** Makes stacks, and has each new one scored. It reuses those that it made lately. */
export class Stacker {
  private readonly recent: Stack[];

  /** `memory` is how many stacks it may remember: a power of two. */
  constructor(
    private readonly score: (pile: Stack) => void = () => {},
    memory = 1,
  ) {
    this.recent = new Array<Stack>(memory).fill(EMPTY);
  }

  /** Both lists go from bottom to top. */
  stackOf(hidden: readonly Face[], cards: readonly Face[]): Stack {
    const base = [...hidden, ...cards.slice(0, 1)].reduce(
      (pile, { suit, rank }) => this.covered(pile, SUITS.indexOf(suit), rank),
      EMPTY,
    );
    return cards.slice(1).reduce((pile, card) => this.withCard(pile, card), base);
  }

  withCard(pile: Stack, { suit, rank }: Face): Stack {
    return this.withRun(pile, SUITS.indexOf(suit), rank, rank);
  }

  withRun(pile: Stack, suit: number, high: number, low: number): Stack {
    return pile.suit === suit && pile.low === high + 1
      ? this.stack(pile.beneath, suit, pile.high, low, pile.hidden)
      : this.stack(pile, suit, high, low, pile.hidden);
  }

  withoutCards(pile: Stack, count: number): Stack {
    if (count === topRunLength(pile)) return pile.beneath;
    return this.stack(pile.beneath, pile.suit, pile.high, pile.low + count, pile.hidden);
  }

  withTopBuried(pile: Stack): Stack {
    const relaid = (part: Stack): Stack =>
      part === EMPTY
        ? this.covered(EMPTY, pile.suit, pile.low)
        : this.covered(relaid(part.beneath), part.suit, part.low);
    return relaid(pile.beneath);
  }

  /** Turns the pile's only face-up card, if any, face down, and lays another on it. */
  covered(pile: Stack, suit: number, rank: number): Stack {
    return this.stack(pile, suit, rank, rank, pile.runs);
  }

  private stack(beneath: Stack, suit: number, high: number, low: number, hidden: number): Stack {
    const code = 1 + (((hidden - beneath.hidden) << 10) | (suit << 8) | (high << 4) | low);
    const hash = scramble(beneath.hash + code);
    const slot = hash & (this.recent.length - 1);
    const known = this.recent[slot];
    if (known.code === code && known.beneath === beneath) return known;
    const runs = beneath.runs + 1;
    const pile = { beneath, suit, high, low, hidden, runs, code, hash, score: 0, promise: 0 };
    this.score(pile);
    return (this.recent[slot] = pile);
  }
}

export function topRunLength({ high, low }: Stack): number {
  return high - low + 1;
}

export function liesOnFaceDown({ hidden, beneath }: Stack): boolean {
  return hidden > beneath.hidden;
}

export function endsInCompleteRun({ high, low }: Stack): boolean {
  return high === KING && low === ACE;
}

export function countEmpty(piles: readonly Stack[]): number {
  let empty = 0;
  for (const pile of piles) if (pile === EMPTY) empty++;
  return empty;
}

/**
 * Takes the complete runs off `piles`, and gives the suits then put away. As in the rules, those of
 * the suit last put away go first, and a run that leaves may uncover another.
 */
export function putRunsAway(piles: Stack[], completed: readonly Suit[]): readonly Suit[] {
  if (!piles.some(endsInCompleteRun)) return completed;
  const sameSuit: Suit[] = [];
  const others: Suit[] = [];
  piles.forEach((pile, index) => {
    if (!endsInCompleteRun(pile)) return;
    const suit = SUITS[pile.suit];
    (suit === completed.at(-1) ? sameSuit : others).push(suit);
    piles[index] = pile.beneath;
  });
  return putRunsAway(piles, [...completed, ...sameSuit, ...others]);
}
