export interface Run {
  /** Its place in `SUITS`. */
  readonly suit: number;
  readonly high: number;
  readonly low: number;
}

/**
 * A pile as a chain of runs, from the top run down to a base that stands for the face-down cards.
 * Stacks are immutable, so positions share them and a move makes only one or two.
 */
export interface Stack extends Run {
  /** `null` for a base. */
  readonly below: Stack | null;
  /** How many of the pile's cards are face down. */
  readonly hidden: number;
  readonly hash: number;
  /** The part of the pile's value that stays however deep its cards are covered. */
  readonly worth: number;
  /** The part that lies in digging down, and that each run laid on top makes fainter. */
  readonly promise: number;
}

/** The rank of a base, and of a card that a plan turns up: no run moves onto either. */
export const NO_RANK = 0;

export function isEmptyPile({ below, hidden }: Stack): boolean {
  return below === null && hidden === 0;
}

export function isFaceDown({ below, hidden }: Stack): boolean {
  return below === null && hidden > 0;
}

export function countEmpty(piles: readonly Stack[]): number {
  let empty = 0;
  for (const stack of piles) if (isEmptyPile(stack)) empty++;
  return empty;
}

/** A run in ten bits. */
export function codeOf({ suit, high, low }: Run): number {
  return (suit << 8) | (high << 4) | low;
}

/** Hashes have 30 bits, which engines keep as small integers instead of allocating them. */
const HASH_MASK = 2 ** 30 - 1;

export function mix(hash: number, value: number): number {
  const scattered = Math.imul(hash ^ value, 0x9e3779b1);
  const folded = Math.imul(scattered ^ (scattered >>> 15), 0x85ebca6b);
  return (folded ^ (folded >>> 13)) & HASH_MASK;
}

/** A sum, so that two piles with no face-down card may change places unnoticed. */
export function hashOf(piles: readonly Stack[]): number {
  return piles.reduce((sum, { hash }) => (sum + hash) & HASH_MASK, 0);
}
