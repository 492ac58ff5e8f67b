import type { SpiderSolution, SpiderSolveOptions } from '../../src/spider';
import type { HintReason } from '../../src/spider/hints';
import type { SpiderState } from '../../src/spider/state';
import type { GameElement, GameEventMap, GameProperties } from './game-element';

export type { Hint } from '../../src/game/state';
export type { SpiderSolution, SpiderSolveOptions, SpiderState };

export type SpiderHintReason = HintReason;
export type SpiderEventMap = GameEventMap<SpiderState>;

export interface SpiderProperties extends GameProperties {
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

export interface SpiderNewGameOptions {
  /** Deals a game that the solver has won. */
  winnable?: boolean;
}

export interface SpiderMarneElement
  extends GameElement<SpiderState, SpiderHintReason>, SpiderProperties {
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
