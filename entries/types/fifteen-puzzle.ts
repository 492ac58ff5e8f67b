import type { FifteenNewGameOptions } from '../../src/components/fifteen-puzzle/new-game';
import type { HintReason } from '../../src/fifteen/route';
import type { FifteenState } from '../../src/fifteen/state';
import type { FifteenOwnMethods, FifteenOwnProperties, GameProperties } from './derived';
import type { GameElement, GameEventMap } from './game-element';

export type { CoachStep } from '../../src/components/fifteen-puzzle/coach';
export type { FifteenReview } from '../../src/components/fifteen-puzzle/review';
export type { SolveOptions } from '../../src/game/run-search';
export type { Solution } from '../../src/game/search';
export type { Hint } from '../../src/game/state';
export {
  registerTranslation,
  type PartialTranslation,
  type Translation,
} from '../../src/languages';
export type { FifteenNewGameOptions, FifteenState };

export type FifteenHintReason = HintReason;
export type FifteenEventMap = GameEventMap<FifteenState>;

export interface FifteenProperties extends GameProperties, FifteenOwnProperties {}

export interface FifteenPuzzleElement
  extends GameElement<FifteenState, FifteenHintReason>, FifteenProperties, FifteenOwnMethods {
  newGame(options?: FifteenNewGameOptions): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    'fifteen-puzzle': FifteenPuzzleElement;
  }
}
