import type { GameState } from '../game/state';
import { isGoal } from './board';
import { isSolvable } from './parity';
import { fifteenRules, type Position } from './rules';
import { stateNumber } from './state-number';

export interface FifteenDetails {
  /** `won` at the goal after at least one move. */
  status: 'playing' | 'won';
  /** From 2 to 32. */
  rows: number;
  /** From 2 to 32. */
  columns: number;
  /** Row by row, with 0 for the gap. */
  tiles: number[];
  /** The board's rank among all arrangements, as decimal text. */
  stateNumber: string;
  /** Whether moves can reach the goal. */
  solvable: boolean;
  /** Whether the game started away from the goal. */
  shuffled: boolean;
}

export type FifteenState = FifteenDetails & GameState;

export function detailsOf(position: Position, start: Position): FifteenDetails {
  const { board } = position;
  return {
    status: fifteenRules.isWon(position) ? 'won' : 'playing',
    rows: board.rows,
    columns: board.columns,
    tiles: [...board.tiles],
    stateNumber: String(stateNumber(board)),
    /** Whether moves can reach the goal. */
    solvable: isSolvable(board),
    shuffled: !isGoal(start.board),
  };
}
