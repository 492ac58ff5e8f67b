import { ACE, KING, SUITS, type Face } from '../cards';
import type { Pile } from '../position';
import { costOfTopRun } from './cost';

/**
 * A pile as the solver keeps it: its top run, linked to the pile beneath. A move then costs the
 * same however long the piles are, and positions share all that they have in common. A face-down
 * card is a run of its own, so it is face up as soon as nothing lies on it.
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
  readonly hash: number;
  /** How far the whole pile is from being cleared. */
  readonly cost: number;
}

// Looked up once: globals are slow to reach in a sandbox, such as a test runner's.
const { imul } = Math;

type Draft = { -readonly [Field in keyof Stack]: Stack[Field] };

/** The one empty pile, which lies beneath every other. */
export const EMPTY: Stack = {
  beneath: undefined as never,
  suit: -1,
  high: 0,
  low: 0,
  hidden: 0,
  runs: 0,
  hash: 0,
  cost: 0,
};

function stack(beneath: Stack, suit: number, high: number, low: number, hidden: number): Stack {
  const pile: Draft = {
    beneath,
    suit,
    high,
    low,
    hidden,
    runs: beneath.runs + 1,
    hash: 0,
    cost: 0,
  };
  pile.hash = scramble(beneath.hash + topRunCode(pile));
  pile.cost = beneath.cost + costOfTopRun(pile);
  return pile;
}

/** Mixes the bits, and keeps 30 so that engines store the result as a small integer. */
function scramble(value: number): number {
  const once = imul(value, 0x9e3779b1);
  const twice = imul(once ^ (once >>> 15), 0x85ebca6b);
  return (twice ^ (twice >>> 13)) >> 2;
}

/** A number from 1 to 2047. The codes of a pile's runs describe it exactly. */
export function topRunCode({ beneath, suit, high, low, hidden }: Stack): number {
  return ((hidden - beneath.hidden) << 10) | (suit << 8) | (high << 4) | low;
}

export function topRunLength({ high, low }: Stack): number {
  return high - low + 1;
}

export function endsInCompleteRun({ high, low }: Stack): boolean {
  return high === KING && low === ACE;
}

export function withoutCards(pile: Stack, count: number): Stack {
  if (count === topRunLength(pile)) return pile.beneath;
  return stack(pile.beneath, pile.suit, pile.high, pile.low + count, pile.hidden);
}

export function withRun(pile: Stack, suit: number, high: number, low: number): Stack {
  return pile.suit === suit && pile.low === high + 1
    ? stack(pile.beneath, suit, pile.high, low, pile.hidden)
    : stack(pile, suit, high, low, pile.hidden);
}

export function withCard(pile: Stack, { suit, rank }: Face): Stack {
  return withRun(pile, SUITS.indexOf(suit), rank, rank);
}

/** Turns the pile's only face-up card, if any, face down, and lays another on it. */
function coveredBy(pile: Stack, suit: number, rank: number): Stack {
  return stack(pile, suit, rank, rank, pile.runs);
}

export function canBury(pile: Stack): boolean {
  return pile.hidden > 0 && pile.hidden === pile.runs - 1 && topRunLength(pile) === 1;
}

export function withTopBuried(pile: Stack): Stack {
  const relaid = (part: Stack): Stack =>
    part === EMPTY
      ? coveredBy(EMPTY, pile.suit, pile.low)
      : coveredBy(relaid(part.beneath), part.suit, part.low);
  return relaid(pile.beneath);
}

export function stackOf({ hidden, cards }: Pile): Stack {
  const base = [...hidden, ...cards.slice(0, 1)].reduce(
    (pile, { suit, rank }) => coveredBy(pile, SUITS.indexOf(suit), rank),
    EMPTY,
  );
  return cards.slice(1).reduce(withCard, base);
}
