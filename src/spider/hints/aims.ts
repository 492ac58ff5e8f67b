import { anyMove, dealersMove, directMove, type MoveFilter } from '../search/moves';

/** What one search is for, and how it goes about it. */
export interface Aim {
  /** Whether a plan ends in a deal, or else turns up a card or completes a run. */
  readonly deals: boolean;
  readonly isWanted: MoveFilter;
  /** Whether a parked run must be followed by a move that touches the same piles. */
  readonly isStrict: boolean;
  /** Holds back positions with an empty pile, or the search would be too slow to make use of it. */
  readonly emptyHandicap: number;
}

export const ADVANCE: Aim = {
  deals: false,
  isWanted: directMove,
  isStrict: true,
  emptyHandicap: 450,
};
export const ADVANCE_SOMEHOW: Aim = { ...ADVANCE, isWanted: anyMove, isStrict: false };
export const TIDY: Aim = {
  deals: true,
  isWanted: dealersMove,
  isStrict: false,
  emptyHandicap: 500,
};
/** Fills the empty piles first, however untidily. */
export const DEAL_SOMEHOW: Aim = { ...TIDY, isWanted: anyMove, emptyHandicap: 20_000 };
