import './frameworks.js';
import { SpiderState, SpiderSolveOptions, SpiderSolution } from './shared/index.js';
import { GameElement, GameProperties, GameEventMap } from './applet-games.js';
export { Hint } from './shared/state.js';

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
interface SpiderProperties extends GameProperties {
  /** 1, 2 or 4; 4 by default. */
  suits?: number | string;
  /** 1 to 2147483647; random by default. */
  deal?: number | string;
  /** The position to start from, in the layout notation. */
  layout?: string;
  /** A URL pattern for your own faces, such as `cards/{rank}{suit}.png`. */
  cardImages?: string;
  fourColors?: boolean | string;
}
interface SpiderNewGameOptions {
  /** Deals a game that the solver has won. */
  winnable?: boolean;
}
interface SpiderMarneElement extends GameElement<SpiderState, SpiderHintReason>, SpiderProperties {
  /** Starts a fresh random game with the same number of suits. */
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
