import './frameworks.js';
import { GameState } from './applet-games.js';
export { Hint } from './shared/state.js';
import { GameElement, GameProperties, GameEventMap } from './applet-games.js';
export { Solution, SolveOptions } from './shared/run-search.js';

/** `shortest-path` when the move is proved to begin a shortest solution. */
type HintReason = 'shortest-path' | 'good-path';

interface FifteenDetails {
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
type FifteenState = FifteenDetails & GameState;

type FifteenHintReason = HintReason;
type FifteenEventMap = GameEventMap<FifteenState>;
interface FifteenProperties extends GameProperties {
  /** 2 to 32; 4 by default. */
  rows?: number | string;
  /** 2 to 32; 4 by default. */
  columns?: number | string;
  shuffled?: boolean | string;
  /** 0 to 2147483647. Starts shuffled, always in the same way. */
  seed?: number | string;
  /** 1 to 100000. Shuffles are that many legal slides. */
  shuffleMoves?: number | string;
  /** The board to start from, such as `1 2 3/4 5 6/7 0 8`. */
  board?: string;
  /** The URL of a picture to cut into the tiles. */
  image?: string;
}
interface FifteenPuzzleElement
  extends GameElement<FifteenState, FifteenHintReason>, FifteenProperties {}
declare global {
  interface HTMLElementTagNameMap {
    'fifteen-puzzle': FifteenPuzzleElement;
  }
}

export type {
  FifteenEventMap,
  FifteenHintReason,
  FifteenProperties,
  FifteenPuzzleElement,
  FifteenState,
};
