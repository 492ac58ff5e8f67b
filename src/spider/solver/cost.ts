/*
 * An estimate of the work left in a position, as a whole number. Each run needs at least one move
 * to join another, and costs 100; the other weights were tuned together by self-play, for short
 * and frequent wins. Few mean much alone: an empty pile, for one, pays by holding no run.
 */
import { KING, type Suit } from '../cards';
import { countBits } from '../search/bits';
import { liesOnFaceDown, type Stack } from '../search/stack';

const RUN = 100;
/** For each rank of a run's highest card. */
const RANK = 6.25;
/** Times the square of a run's joins: one long run and one short beat two of middling length. */
const LENGTH = -2.5;
/** For each run beneath a run. */
const DEPTH = 3;
const ON_FLOOR = 65;
const ON_HIDDEN_CARD = 30;
/** A king can only leave for an empty pile, or with its whole suit. */
const KING_ON_CARD = 70;
/** A run lies somewhere above a card that it could move onto, or even join. */
const BLOCKS_MOVE = 35;
const BLOCKS_JOIN = 83;

/** For each rank among the top cards. */
const TOP_RANK = -18;
/** For each rank that a whole run can move onto, and each card that one can join. */
const OPEN_MOVE = -18;
const OPEN_JOIN = -58;
const COMPLETED_RUN = -92;
const SPECIAL_RULE_SPENT = 250;

/** A pile's score is its cost: that of the pile beneath, and what its top run adds. */
export function scorePile(pile: Stack): void {
  const { beneath, high, low } = pile;
  const joins = high - low;
  const shape = (RANK * high + LENGTH * joins * joins) | 0;
  pile.score = beneath.score + RUN + shape + DEPTH * beneath.runs + costOfFooting(pile);
}

function costOfFooting(pile: Stack): number {
  const { beneath, high } = pile;
  if (beneath.runs === 0) return ON_FLOOR;
  const hiding = liesOnFaceDown(pile) ? ON_HIDDEN_CARD : 0;
  return hiding + (high === KING ? KING_ON_CARD : costOfBlocking(pile));
}

function costOfBlocking({ beneath, suit, high }: Stack): number {
  const wanted = high + 1;
  let cost = 0;
  for (let run = beneath; run.runs > 0; run = run.beneath) {
    if (wanted < run.low || wanted > run.high) continue;
    if (run.suit === suit) return BLOCKS_JOIN;
    cost = BLOCKS_MOVE;
  }
  return cost;
}

/** What is evaluated of a position. */
export interface Standing {
  readonly piles: readonly Stack[];
  readonly completed: readonly Suit[];
  readonly mayBury: boolean;
}

export function workLeft({ piles, completed, mayBury }: Standing): number {
  let cost = COMPLETED_RUN * completed.length + (mayBury ? 0 : SPECIAL_RULE_SPENT);
  for (const pile of piles) cost += pile.score;
  return cost + costOfTops(piles);
}

/** Below zero: a credit for the moves that the tops of the piles offer. */
function costOfTops(piles: readonly Stack[]): number {
  // The cards on top, and those that a top run would join, as sets of 16 bits a suit. One
  // number holds the first two suits, and another the last two.
  let firstTops = 0;
  let lastTops = 0;
  let firstWanted = 0;
  let lastWanted = 0;
  for (const { runs, suit, high, low } of piles) {
    if (runs === 0) continue;
    const shift = (suit & 1) * 16;
    const top = 1 << (shift + low);
    const wanted = 1 << (shift + high + 1);
    if (suit < 2) {
      firstTops |= top;
      firstWanted |= wanted;
    } else {
      lastTops |= top;
      lastWanted |= wanted;
    }
  }
  const topRanks = ranksOf(firstTops | lastTops);
  return (
    TOP_RANK * countBits(topRanks) +
    OPEN_MOVE * countBits(topRanks & ranksOf(firstWanted | lastWanted)) +
    OPEN_JOIN * (countBits(firstTops & firstWanted) + countBits(lastTops & lastWanted))
  );
}

function ranksOf(cards: number): number {
  return (cards | (cards >>> 16)) & 0xffff;
}
