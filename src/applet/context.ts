import type { Language, Message } from '../game/catalogue';
import type { Problem } from '../game/problem';
import type { Solution } from '../game/search';
import type { Opening } from '../game/session';
import type { SharedAttributes } from './attributes/shared';
import type { Command } from './command';
import type { Gesture, Point, PointerHandlers } from './gestures';
import type { Notice } from './notices';
import type { Panel } from './panels';
import type { SearchOptions } from './searches';
import type { SearchControl } from './solver/client';
import type { GameTypes } from './types';

/** All that a game's view knows of the shell: what to draw, and what a player can do. */
export interface ViewContext<Game extends GameTypes> {
  readonly position: Game['position'];
  /** The position to draw, which in a replay is not the game's. */
  readonly shown: Game['position'];
  readonly start: Game['position'];
  readonly isReplaying: boolean;
  readonly hasMoved: boolean;
  readonly elapsed: number;
  /** The hint to mark on the board. */
  readonly hint: Game['hint'] | null;
  readonly language: Language;
  readonly attributes: SharedAttributes & Game['attributes'];
  readonly commands: SharedCommands;
  preference<Name extends keyof Game['preferences']>(name: Name): Game['preferences'][Name];
  /** The picture at `url` once it has loaded. `source` is the attribute's value that names it. */
  picture(attribute: string, source: string, url?: string): HTMLImageElement | null;

  // Input. Whatever comes through these, or through a key or a command, first ends a playback and
  // the player's search, and is followed by a redraw.

  /** The handlers for a surface that takes taps and drags. */
  gestures(press: (point: Point) => Gesture | null): PointerHandlers;
  /** The handler for any other event by which the player plays. */
  onInput<Input extends Event>(handle: (event: Input) => void): (event: Input) => void;
  command(command: Command): Command;

  /** Plays an action, or tells why not. */
  act(action: Game['action']): boolean;
  refuse(reason: Problem): void;
  begin(opening: Opening<Game['position']>): void;
  prefer<Name extends keyof Game['preferences']>(
    name: Name,
    value: Game['preferences'][Name],
  ): void;

  tell(notice: Notice): void;
  /** For screen readers alone. */
  speak(text: Message): void;
  dismiss(): void;
  open(panel: Panel): void;
  log(line: Message): void;

  /** Asks the solver for the player. It hears the answer unless it was cancelled or overtaken. */
  solve(onAnswer: (solution: Solution) => void): Promise<unknown>;
  /** Runs any other search, with its progress shown. With no options, it is the player's. */
  search<Answer>(
    title: Message,
    search: (control: SearchControl) => Promise<Answer>,
    options?: SearchOptions,
  ): Promise<Answer>;
  playSolution(moves: string, title: Message): void;

  /** For a change that no input made, such as a new size. */
  redraw(): void;
}

/** The commands that every game has. A list holds its command, or nothing where it has no use. */
export interface SharedCommands {
  readonly undo: Command;
  readonly redo: Command;
  readonly restart: Command;
  readonly replay: Command[];
  readonly hint: Command[];
  /** The end of the menu: records, if they are kept, and help. */
  readonly about: Command[];
}
