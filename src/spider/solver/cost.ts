import { KING } from '../cards';
import type { Stack } from './stack';

/**
 * The estimate of the work left, on a scale where a run costs 100: each needs at least one move
 * to join another. The weights were tuned together, by self-play, for short and frequent wins.
 */
export const WEIGHTS = {
  run: 100,
  /** For each run beneath: a deep pile is slow to empty. */
  depth: 9,
  /** For each rank of a run's highest card. */
  rank: 2.5,
  /** Times the square of the number of joins in a run. */
  length: -2.25,
  /** For each join in a run that a king heads. */
  kingLength: 3,
  onFloor: 71,
  kingOnFloor: 30,
  onHiddenCard: 61,
  /** Out of sequence, as the second, third or fourth sequence of its pile, or a later one. */
  outOfSequence: [-20, -38, -29, -1],
  onLowerCard: 32,
  kingOnCard: 61,
  /** The run lies somewhere above a card that it could move onto. */
  blocksRank: 25,
  blocksOwnSuit: 55,
  /** For one empty pile, and for more. */
  emptyPiles: [0, 19, 90],
  /** For each rank among the top cards. */
  topRank: -18,
  /** For each rank at which a whole run can move, and each at which it can join its suit. */
  move: -19,
  join: -26,
  completedRun: -93,
  specialRuleSpent: 92,
};

/** What a pile's top run adds to the cost of the pile beneath it. */
export function costOfTopRun(pile: Stack): number {
  const { beneath, high, low } = pile;
  const joins = high - low;
  const perJoin = WEIGHTS.length * joins + (high === KING ? WEIGHTS.kingLength : 0);
  const shape = (WEIGHTS.rank * high + perJoin * joins) | 0;
  return WEIGHTS.run + WEIGHTS.depth * beneath.runs + shape + costOfFooting(pile);
}

function costOfFooting(pile: Stack): number {
  const { beneath, high, sequences } = pile;
  if (beneath.runs === 0) return high === KING ? WEIGHTS.kingOnFloor : WEIGHTS.onFloor;
  let cost = pile.hidden > beneath.hidden ? WEIGHTS.onHiddenCard : 0;
  if (sequences === beneath.sequences) return cost;
  cost += WEIGHTS.outOfSequence[Math.min(sequences - 2, 3)];
  if (high >= beneath.low) cost += WEIGHTS.onLowerCard;
  return cost + (high === KING ? WEIGHTS.kingOnCard : costOfBlocking(pile));
}

function costOfBlocking({ beneath, suit, high }: Stack): number {
  let cost = 0;
  for (let run = beneath; run.runs > 0; run = run.beneath) {
    if (run.low > high + 1 || run.high <= high) continue;
    if (run.suit === suit) return WEIGHTS.blocksRank + WEIGHTS.blocksOwnSuit;
    cost = WEIGHTS.blocksRank;
  }
  return cost;
}

/** The cost of the piles, less the worth of the moves that they offer. */
export function costOfTable(piles: readonly Stack[]): number {
  let cost = 0;
  let empty = 0;
  // Sets of cards as bits, 16 to a suit: those on top, and those that a top run would join.
  let firstTops = 0;
  let lastTops = 0;
  let firstWanted = 0;
  let lastWanted = 0;
  for (const pile of piles) {
    cost += pile.cost;
    const shift = (pile.suit & 1) * 16;
    if (pile.runs === 0) {
      empty++;
    } else if (pile.suit < 2) {
      firstTops |= 1 << (shift + pile.low);
      firstWanted |= 2 << (shift + pile.high);
    } else {
      lastTops |= 1 << (shift + pile.low);
      lastWanted |= 2 << (shift + pile.high);
    }
  }
  const topRanks = ranksOf(firstTops | lastTops);
  return (
    cost +
    WEIGHTS.emptyPiles[Math.min(empty, 2)] +
    WEIGHTS.topRank * countBits(topRanks) +
    WEIGHTS.move * countBits(topRanks & ranksOf(firstWanted | lastWanted)) +
    WEIGHTS.join * (countBits(firstTops & firstWanted) + countBits(lastTops & lastWanted))
  );
}

function ranksOf(cards: number): number {
  return (cards | (cards >>> 16)) & 0xffff;
}

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}
