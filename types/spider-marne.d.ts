import './frameworks.js';
import { Hint } from './shared/state.js';
import { HintReason, SpiderState, SpiderSolveOptions, SpiderSolution } from './shared/index2.js';
import { SuitCount } from './spider.js';
import { SpiderOwnProperties, SpiderOwnMethods } from './shared/index.js';
import { GameElement, GameProperties, GameEventMap } from './applet-games.js';
export {
  PartialTranslation,
  SpiderReview,
  Translation,
  registerTranslation,
} from './shared/index.js';

interface SpiderHint extends Hint<HintReason> {
  /** A text for `play()`: the hint's move, up to the first that turns up a card, deals or completes a run. */
  plan: string;
}

interface SpiderNewGameOptions {
  /** 1, 2 or 4; as in the game in progress by default. */
  suits?: SuitCount;
  /** 1 to 2147483647; random by default. */
  deal?: number;
  /** The game of the day: `true` for today's, or a date such as `2026-12-25`. */
  daily?: boolean | string;
  /** Deals a game that the solver has won. */
  winnable?: boolean;
}

type SpiderEventMap = GameEventMap<SpiderState>;
interface SpiderProperties extends GameProperties, SpiderOwnProperties {}
interface SpiderMarneElement
  extends GameElement<SpiderState, HintReason>, SpiderProperties, SpiderOwnMethods {
  newGame(options?: SpiderNewGameOptions): Promise<void>;
  hint(): Promise<SpiderHint | null>;
  /** Looks for a win, without playing it. It sees every card. */
  solve(options?: SpiderSolveOptions): Promise<SpiderSolution>;
}
declare global {
  interface HTMLElementTagNameMap {
    'spider-marne': SpiderMarneElement;
  }
}

export { Hint, HintReason as SpiderHintReason, SpiderSolution, SpiderSolveOptions, SpiderState };
export type {
  SpiderEventMap,
  SpiderHint,
  SpiderMarneElement,
  SpiderNewGameOptions,
  SpiderProperties,
};
