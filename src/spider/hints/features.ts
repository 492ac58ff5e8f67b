import { ACE, KING } from '../cards';
import { surplusOf, type Census } from './census';
import { NO_RANK, isEmptyPile, isFaceDown, type Run, type Stack } from './stack';

/** Measures one thing about a run that lies on a stack, on a scale of about -1 to 1. */
export type Measure = (run: Run, onto: Stack, census: Census) => number | boolean;

function isKnown({ high }: Run): boolean {
  return high !== NO_RANK;
}

function inOrder(run: Run, onto: Stack): boolean {
  return isKnown(run) && onto.low === run.high + 1;
}

export const RUN_FEATURES = {
  onTable: (_, onto) => isEmptyPile(onto),
  onFaceDown: (_, onto) => isFaceDown(onto),
  inOrder,
  outOfOrder: (run, onto) => onto.below !== null && !inOrder(run, onto),
  /** A card that the plan turns up. */
  unknown: (run) => !isKnown(run),
  kingOnCards: ({ high }, onto) => high === KING && !isEmptyPile(onto),
  kingOnTable: ({ high }, onto) => high === KING && isEmptyPile(onto),
  /** The rank of a run that has yet to find its place. */
  strayRank: (run, onto) =>
    isKnown(run) && !inOrder(run, onto) && !isEmptyPile(onto) && (run.high - 7) / 6,
  onLowerCard: ({ high }, onto) => onto.below !== null && high >= onto.low,
  /** How many rivals it has for a card to move onto. */
  rivalsAstray: (run, onto, census) => !inOrder(run, onto) && surplusOf(census, run.high) / 2,
  rivalsInOrder: (run, onto, census) => inOrder(run, onto) && surplusOf(census, run.high) / 2,
  endsInAce: ({ low }) => low === ACE,
  /** How much its lowest card is wanted, as a place to move onto. */
  demand: ({ low }, _, census) => surplusOf(census, low - 1) / 2,
  length: ({ high, low }) => (high - low) / 6,
  /** How near its suit is to showing all the ranks. */
  suitInSight: (run, _, census) => isKnown(run) && (census.ranksOfSuit[run.suit] - 9) / 4,
} satisfies Record<string, Measure>;

export type RunFeature = keyof typeof RUN_FEATURES;

/** What counts for a position as a whole, beside its piles. */
export type TableFeature =
  | 'constant'
  | 'oneEmpty'
  | 'twoEmpty'
  /** Each different rank on top of a pile that a card could move onto. */
  | 'landing'
  /** The same, by how many of the cards that it would take are still unseen. */
  | 'likelyLanding'
  | 'canBury'
  | 'buriesKing'
  | 'completedRun';
