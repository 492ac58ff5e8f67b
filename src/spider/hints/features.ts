import { ACE, KING, type Suit } from '../cards';
import { countBits } from '../search/bits';
import { EMPTY, NO_RANK, liesOnFaceDown, type Stack } from '../search/stack';
import { surplusOf, type Census } from './census';

/** Measures the top run of a pile, each feature on a scale of about -1 to 1. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- It names the features.
export function measureRun(run: Stack, census: Census) {
  const { beneath: onto, suit, high, low } = run;
  const known = +(high !== NO_RANK);
  const onTable = +(onto === EMPTY);
  const onFaceDown = +liesOnFaceDown(run);
  const onCard = 1 - onTable - onFaceDown;
  const inOrder = +isInOrder(run);
  const outOfOrder = onCard - inOrder;
  const rivals = surplusOf(census, high) / 2;
  const ranksInSight = known * census.ranksOfSuit[suit];
  const suitInSight = countBits(ranksInSight);
  const length = (high - low) / 6;
  const rank = (known * (high - 7)) / 6;
  return {
    onTable,
    onFaceDown,
    inOrder,
    outOfOrder,
    /** A card that the plan turns up. */
    unknown: 1 - known,
    kingOnCards: +(high === KING) * (1 - onTable),
    kingOnTable: +(high === KING) * onTable,
    /** The rank of a run that has yet to find its place. */
    strayRank: (outOfOrder + onFaceDown) * rank,
    onLowerCard: onCard * +(high >= onto.low),
    /** How many rivals it has for a card to move onto. */
    rivalsAstray: (1 - inOrder) * rivals,
    rivalsInOrder: inOrder * rivals,
    endsInAce: +(low === ACE),
    /** How much its lowest card is wanted, as a place to move onto. */
    demand: surplusOf(census, low - 1) / 2,
    length,
    /** How near its suit is to showing all the ranks. */
    suitInSight: (known * (suitInSight - 9)) / 4,
    squaredLength: length * length,
    /** Its share of a suit that shows every rank. */
    partOfSuit: +(suitInSight === KING) * length,
    /** Whether a card that it could join is face up somewhere. */
    joinInSight: (ranksInSight >> (high + 1)) & 1,
    coversJoin: +covers(run, suit, high + 1),
    /** The third run or more of a sequence, which takes more room to move. */
    deepInOrder: inOrder && +isInOrder(onto),
    floorRank: onTable * rank,
    depth: Math.min(run.runs - run.hidden - 1, 8) / 4,
  };
}

export type RunFeature = keyof ReturnType<typeof measureRun>;

function isInOrder(run: Stack): boolean {
  return run.beneath.low === run.high + 1 && !liesOnFaceDown(run);
}

function covers({ beneath }: Stack, suit: number, rank: number): boolean {
  for (let run = beneath; run.low !== NO_RANK; run = run.beneath) {
    if (run.suit === suit && run.low <= rank && rank <= run.high) return true;
  }
  return false;
}

/** A position that a plan reaches. */
export interface Outcome {
  readonly piles: readonly Stack[];
  readonly completed: readonly Suit[];
  readonly canBury: boolean;
  /** The rank of the card that the plan buries, or `NO_RANK`. */
  readonly buried: number;
}

/** What counts for a position as a whole, beside its piles. */
export type TableFeature =
  | 'constant'
  | 'oneEmpty'
  | 'twoEmpty'
  | 'threeEmpty'
  /** Each different rank on top of a pile that a card could move onto. */
  | 'landing'
  /** The same, by how many of the cards that it would take are still unseen. */
  | 'likelyLanding'
  /** Each rank on top that a top run could move onto, or a run just beneath one. */
  | 'openMove'
  | 'nextMove'
  /** Each rank just beneath a top run that another top run could move onto. */
  | 'nextLanding'
  /** Whether the plan turns up any card, and whether it does with a pile empty. */
  | 'turnsUp'
  | 'turnsUpWithRoom'
  /** The promise of the most promising pile that is not empty. */
  | 'bestPromise'
  | 'canBury'
  | 'buriesKing'
  | 'completedRun';

/** Linear in the weights, which the tuner relies on. */
export function valueOfTable(
  { piles, completed, canBury, buried }: Outcome,
  { ofRank, meanOfRank }: Census,
  weights: Readonly<Record<TableFeature, number>>,
): number {
  // Sets of ranks, as bits: those on top and those that top runs want, and the same one run down.
  let tops = 0;
  let wanted = 0;
  let nextTops = 0;
  let nextWanted = 0;
  let empty = 0;
  let bestPromise = 0;
  let value = weights.constant + weights.completedRun * completed.length;
  for (const pile of piles) {
    const { beneath, high, low, promise } = pile;
    if (pile === EMPTY) {
      empty++;
      continue;
    }
    if (low > ACE && !(tops & (1 << low))) {
      value += weights.landing + weights.likelyLanding * (meanOfRank - ofRank[low - 1]);
    }
    tops |= 1 << low;
    if (beneath.low !== high + 1) wanted |= 2 << high;
    nextTops |= 1 << beneath.low;
    nextWanted |= 2 << beneath.high;
    if (promise > bestPromise) bestPromise = promise;
  }
  const landings = tops & ~3;
  value += weights.openMove * countBits(landings & wanted);
  value += weights.nextMove * countBits(landings & nextWanted);
  value += weights.nextLanding * countBits(nextTops & ~3 & wanted);
  value += (weights.bestPromise * bestPromise) / 1000;
  if (tops & (1 << NO_RANK)) value += weights.turnsUp + (empty && weights.turnsUpWithRoom);
  if (empty >= 1) value += weights.oneEmpty;
  if (empty >= 2) value += weights.twoEmpty;
  if (empty >= 3) value += weights.threeEmpty;
  if (canBury) value += weights.canBury;
  if (buried === KING) value += weights.buriesKing;
  return value;
}
