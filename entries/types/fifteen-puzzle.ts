import type { HintReason } from '../../src/fifteen/guide';
import type { FifteenState } from '../../src/fifteen/state';
import type { GameElement, GameEventMap, GameProperties } from './game-element';

export type { SolveOptions } from '../../src/game/run-search';
export type { Solution } from '../../src/game/search';
export type { Hint } from '../../src/game/state';
export type { FifteenState };

export type FifteenHintReason = HintReason;
export type FifteenEventMap = GameEventMap<FifteenState>;

export interface FifteenProperties extends GameProperties {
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

export interface FifteenPuzzleElement
  extends GameElement<FifteenState, FifteenHintReason>, FifteenProperties {}

declare global {
  interface HTMLElementTagNameMap {
    'fifteen-puzzle': FifteenPuzzleElement;
  }
}
