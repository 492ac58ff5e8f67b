import type { VNode } from '@stencil/core';
import type { Ranking } from '../game/records';
import type { AnyPosition, Rules } from '../game/rules';
import type { Change, Happening, Origin, Session } from '../game/session';
import type { GameState } from '../game/state';
import type { Message } from '../game/wording';
import type { Applet } from './applet';
import type { Adviser } from './assistant';
import type { Command, Notice } from './dialogue';
import type { SettingsTable } from './settings/table';

export interface Opening<Position> {
  readonly start: Position;
  readonly origin: Origin;
}

/** All that a game gives the applet. */
export interface GameDefinition<Position extends AnyPosition, Action, Values> {
  readonly title: Message;
  readonly rules: Rules<Position, Action>;
  readonly settings: SettingsTable<Values>;
  readonly ranking: Ranking<Position>;
  /** The worker behind the adviser, if it has one: kept alive while an element is in the page. */
  readonly solver?: { retain(signal: AbortSignal): void };

  /** The game that the settings choose. */
  opening(values: Partial<Values>): Opening<Position>;
  /** The game's own part of `getState()`. */
  stateOf(position: Position, start: Position): Pick<GameState, 'status'>;
  logLines(happening: Happening<Position, Action>): Iterable<Message>;
  /** What a screen reader says of a change. */
  sentence(change: Change<Position, Action>): Message;

  createAdviser(session: Session<Position, Action>): Adviser<Action>;
  createView(applet: Applet<Position, Action, Values>): GameView;
}

export interface Figure {
  readonly label: Message;
  readonly value: string | number;
}

/** What a game puts in the frame. */
export interface GameView {
  /** Called when the element enters a page; the signal aborts when it leaves. */
  connect?(signal: AbortSignal): void;
  /** An element of class `stage`. */
  board(): VNode;
  /** Called once the frame has drawn the board. */
  afterRender?(): void;
  toolbar(): Command[];
  menu(): Command[];
  figures(): Figure[];
  /** What the message area shows when nothing more pressing is there. */
  standingNotice(): Notice | null;
  /** Says whether the game used the key. */
  handleKey(event: KeyboardEvent): boolean;
  newGame(options?: object): void | Promise<void>;
}
