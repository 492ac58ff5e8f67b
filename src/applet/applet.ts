import { Clock } from '../game/clock';
import { Log } from '../game/log';
import type { AnyPosition } from '../game/rules';
import { Session } from '../game/session';
import type { GameState } from '../game/state';
import { joined, type Language, type Message } from '../game/wording';
import { Assistant } from './assistant';
import type { GameDefinition } from './definition';
import { Dialogue } from './dialogue';
import { emitChanges, type Emit } from './events';
import { languageOf } from './language';
import { narrate } from './narrator';
import { isBeingParsed, watchPage } from './page';
import { Playback } from './playback';
import { givenText } from './settings/params';
import { Settings } from './settings/settings';
import { SHARED_SETTINGS, type SettingsTable, type SharedSettings } from './settings/table';
import { HostSize } from './size';
import { Autosave } from './storage/autosave';
import { RecordKeeper } from './storage/record-keeper';
import { Shelf } from './storage/shelf';

export interface Host {
  readonly element: HTMLElement;
  readonly emit: Emit;
  readonly redraw: () => void;
}

/** One element's game: wires the session to all that follows it, and to the page. */
export class Applet<Position extends AnyPosition, Action, Values> {
  readonly session: Session<Position, Action>;
  readonly clock = new Clock();
  readonly log: Log;
  readonly dialogue: Dialogue;
  readonly assistant: Assistant<Position, Action>;
  readonly playback: Playback<Position, Action>;
  readonly keeper: RecordKeeper<Position, Action>;
  readonly redraw: () => void;
  language: Language = 'fr';

  readonly #host: Host;
  readonly #settings: Settings<SharedSettings & Values>;
  readonly #size: HostSize;
  readonly #autosave: Autosave<Position, Action>;
  #connection: AbortController | null = null;
  #syncTimer?: number;
  /** Errors wait here for the end of the step that met them, which would clear their message. */
  #errors: Message[] = [];

  constructor(
    readonly game: GameDefinition<Position, Action, Values>,
    host: Host,
  ) {
    const { element, emit, redraw } = host;
    const session = new Session(game.rules);
    const shelf = new Shelf(game.rules.name, (trouble) => this.reportError(trouble));
    const table = { ...SHARED_SETTINGS, ...game.settings };
    this.#host = host;
    this.#settings = new Settings(table as SettingsTable<SharedSettings & Values>);
    this.#size = new HostSize(element);
    this.session = session;
    this.redraw = redraw;

    this.clock.follow(session);
    this.dialogue = new Dialogue(redraw);
    this.log = new Log((line) => emit('game-log', { line: line(this.language) }));
    narrate(session, game, this, () => element.matches(':focus-within'));
    this.assistant = new Assistant(session, game.createAdviser(session), this.dialogue, redraw);
    this.playback = new Playback(session, redraw);
    this.keeper = new RecordKeeper(game.rules.name, this.clock, game.ranking, shelf);
    this.#autosave = new Autosave(session, this.clock, this.keeper, shelf);
    // After the autosave, which may find that another tab has counted this game already.
    this.keeper.follow(session);
    emitChanges(session, (position) => this.stateAt(position), emit);
  }

  get settings(): Partial<SharedSettings & Values> {
    return this.#settings.values;
  }

  /** The position to draw, which in a replay is not the game's. */
  get shown(): Position {
    return this.playback.replayed ?? this.session.position;
  }

  /** The hinted action to mark on the board. */
  get hinted(): Action | null {
    return this.playback.replayed ? null : (this.assistant.suggestion?.action ?? null);
  }

  stateAt(position: Position): GameState {
    const { start, history, assisted } = this.session.game;
    return {
      ...this.game.stateOf(position, start),
      moveCount: position.moveCount,
      canUndo: history.canUndo,
      canRedo: history.canRedo,
      elapsed: this.clock.elapsed,
      assisted,
    };
  }

  /** Reads all that the page has set, and starts a game if that calls for one. */
  sync(): void {
    const { element } = this.#host;
    const language = languageOf(element);
    if (language !== this.language) this.redraw();
    this.language = language;

    const hadErrors = this.#settings.hasErrors;
    const update = this.#settings.update((name) => givenText(element, name));
    if (!update) return;
    if (hadErrors && !this.#settings.hasErrors) this.dialogue.dismiss();
    this.#size.apply(this.settings);
    const { storageKey } = this.settings;
    if (!update.choosesNewGame) {
      this.#autosave.useKey(storageKey);
    } else if (!this.#autosave.resume(storageKey, this.#settings.choice)) {
      const { start, origin } = this.game.opening(this.settings);
      this.session.begin(start, origin);
    }
    this.#errors.push(...update.errors);
    this.#showErrors();
    this.redraw();
  }

  /** Syncs in a later task, so that all the changes of this one count as one. */
  scheduleSync(): void {
    if (!this.#connection) return;
    this.#syncTimer ??= window.setTimeout(() => {
      this.#syncTimer = undefined;
      if (!isBeingParsed(this.#host.element)) this.sync();
    });
  }

  reportError(error: Message): void {
    this.#errors.push(error);
    queueMicrotask(() => this.#showErrors());
  }

  /** The signal aborts when the element leaves the page. */
  connect(): AbortSignal {
    const previous = this.#connection;
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.game.solver?.retain(signal);
    previous?.abort();

    const onVisibility = (isVisible: boolean): void => this.#setWatched(isVisible);
    watchPage(this.#host.element, { onMarkup: () => this.scheduleSync(), onVisibility }, signal);
    this.scheduleSync();
    return signal;
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#connection = null;
    clearTimeout(this.#syncTimer);
    this.#syncTimer = undefined;
    this.assistant.cancelAll();
    this.playback.stop();
    this.#setWatched(false);
  }

  #setWatched(isWatched: boolean): void {
    if (!isWatched) this.#autosave.store();
    this.clock.setWatched(isWatched);
    this.redraw();
  }

  #showErrors(): void {
    const errors = this.#errors.splice(0);
    if (errors.length === 0) return;
    this.log.add(errors);
    this.dialogue.tell({ text: joined(errors), tone: 'error' });
    for (const error of errors) this.#host.emit('game-error', { message: error(this.language) });
  }
}
