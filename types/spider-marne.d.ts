import './frameworks.js';
import { SpiderState, SpiderSolveOptions, SpiderSolution } from './shared/index2.js';
import { SuitCount } from './spider.js';
import { SpiderOwnProperties, SpiderOwnMethods } from './shared/index.js';
import { GameElement, GameProperties, GameEventMap } from './applet-games.js';
export { PartialTranslation, Translation, registerTranslation } from './shared/index.js';
export { Hint } from './shared/state.js';

interface SpiderNewGameOptions {
  /** 1, 2 or 4; as in the game in progress by default. */
  suits?: SuitCount;
  /** 1 to 2147483647; random by default. */
  deal?: number;
  /** Deals a game that the solver has won. */
  winnable?: boolean;
}

/** Why a hint gives its action. These codes are public, and never change. */
type HintReason =
  /** The move completes a run from king to ace. */
  | 'completes-run'
  /** The move turns up a face-down card. */
  | 'turns-up-card'
  /** The move leaves a pile empty. */
  | 'empties-pile'
  /** The move lays cards on the next higher card of their own suit. */
  | 'joins-suit'
  /** The move fills an empty pile, on the way to a deal. */
  | 'fills-pile'
  /** None of these, but its plan turns up a card, completes a run or tidies up before a deal. */
  | 'prepares'
  /** Nothing better was found than to deal from the stock. */
  | 'deal'
  /** The special rule is worth spending now. */
  | 'bury';

type SpiderHintReason = HintReason;
type SpiderEventMap = GameEventMap<SpiderState>;
interface SpiderProperties extends GameProperties, SpiderOwnProperties {}
interface SpiderMarneElement
  extends GameElement<SpiderState, SpiderHintReason>, SpiderProperties, SpiderOwnMethods {
  newGame(options?: SpiderNewGameOptions): Promise<void>;
  /** Looks for a win, without playing it. It sees every card. */
  solve(options?: SpiderSolveOptions): Promise<SpiderSolution>;
}
declare global {
  interface HTMLElementTagNameMap {
    'spider-marne': SpiderMarneElement;
  }
}

export { SpiderSolution, SpiderSolveOptions, SpiderState };
export type {
  SpiderEventMap,
  SpiderHintReason,
  SpiderMarneElement,
  SpiderNewGameOptions,
  SpiderProperties,
};
