import type { EventDetails } from '../../src/applet/events';
import type { SolveOptions } from '../../src/game/run-search';
import type { Solution } from '../../src/game/search';
import type { GameState, Hint } from '../../src/game/state';

/** The properties that every game has. They hold what the page set, and never follow play. */
export interface GameProperties {
  /** The width of the whole element: pixels, or a CSS length. */
  width?: number | string;
  /** The height of the whole element: pixels, or a CSS length. */
  height?: number | string;
  /** Keeps the game and the records in `localStorage`. */
  storageKey?: string;
  withoutLog?: boolean | string;
  withoutControls?: boolean | string;
  withoutHints?: boolean | string;
}

export type GameEventMap<State> = {
  [Name in keyof EventDetails<State>]: CustomEvent<EventDetails<State>[Name]>;
};

/** What every game's element can do. */
export interface GameElement<State extends GameState = GameState, Reason extends string = string>
  extends HTMLElement, GameProperties {
  /** A plain copy of the state. */
  getState(): Promise<State>;
  /** Plays a text's actions, all or none. Rejects with the first bad one and the reason. */
  play(moves: string): Promise<void>;
  /** Says whether there was an action to take back. */
  undo(): Promise<boolean>;
  /** Says whether there was an action to play again. */
  redo(): Promise<boolean>;
  /** Goes back to the start position of this game. */
  restart(): Promise<void>;
  /** Starts a fresh random game of the same size or suits. */
  newGame(): Promise<void>;
  /** A good move, which the board shows too, or `null` when no move is useful. */
  hint(): Promise<Hint<Reason> | null>;
  /** Looks for a solution, without playing it. */
  solve(options?: SolveOptions): Promise<Solution>;
  /** The game and its history, as versioned JSON text. */
  save(): Promise<string>;
  /** Takes up a saved game. A bad text rejects and changes nothing. */
  load(text: string): Promise<void>;
  /** The log's last 5000 lines. */
  getLog(): Promise<string[]>;
  clearLog(): Promise<void>;

  addEventListener: ListenerMethod<this, State, AddEventListenerOptions> &
    HTMLElement['addEventListener'];
  removeEventListener: ListenerMethod<this, State, EventListenerOptions> &
    HTMLElement['removeEventListener'];
}

type ListenerMethod<Target, State, Options> = <Name extends keyof GameEventMap<State>>(
  type: Name,
  listener: (this: Target, event: GameEventMap<State>[Name]) => unknown,
  options?: boolean | Options,
) => void;
