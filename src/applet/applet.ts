import { joined, type Language } from '../game/catalogue';
import { Clock } from '../game/clock';
import { Log } from '../game/log';
import type { Problem } from '../game/problem';
import { Session, isChange } from '../game/session';
import type { GameState } from '../game/state';
import { Attributes } from './attributes/attributes';
import { givenText } from './attributes/params';
import { SHARED_ATTRIBUTES } from './attributes/shared';
import type { ViewContext } from './context';
import { createContext } from './create-context';
import type { ChangeOf, GameDefinition, GameView, HappeningOf } from './definition';
import { emitChange, type Emit } from './events';
import { Hints } from './hints';
import { languageOf } from './language';
import { Notices } from './notices';
import { isBeingParsed, watchPage } from './page';
import { Panels } from './panels';
import type { Parts } from './parts';
import { Playback } from './playback';
import { Preferences } from './preferences';
import { Searches } from './searches';
import { Autosave } from './storage/autosave';
import { RecordKeeper } from './storage/record-keeper';
import { Store } from './storage/store';
import { Styles } from './styles';
import type { GameTypes } from './types';

export interface Host {
  readonly element: HTMLElement;
  readonly emit: Emit;
  readonly redraw: () => void;
}

/** One element's controller: makes its parts, and says in what order they follow a change. */
export class Applet<
  Game extends GameTypes,
  View extends GameView<Game> = GameView<Game>,
> implements Parts<Game> {
  language: Language = 'fr';
  readonly attributes: Parts<Game>['attributes'];
  readonly preferences: Parts<Game>['preferences'];
  readonly session: Parts<Game>['session'];
  readonly clock = new Clock();
  readonly log: Log;
  readonly notices: Notices;
  readonly panels: Panels;
  readonly searches: Searches;
  readonly hints: Hints<Game>;
  readonly playback: Parts<Game>['playback'];
  readonly records: Parts<Game>['records'];
  readonly redraw: () => void;
  readonly context: ViewContext<Game>;
  readonly view: View;

  readonly #host: Host;
  readonly #styles: Styles;
  readonly #autosave: Autosave<Game['position'], Game['action']>;
  #connection: AbortController | null = null;
  #syncTimer?: number;
  /** Problems wait here for the end of the step that met them, which would clear their message. */
  #problems: Problem[] = [];

  constructor(
    readonly game: GameDefinition<Game, View>,
    host: Host,
  ) {
    const { element, emit, redraw } = host;
    const store = new Store(game.rules.name, this.report);
    this.#host = host;
    this.#styles = new Styles(element, game.css);
    this.redraw = redraw;
    this.attributes = new Attributes({ ...SHARED_ATTRIBUTES, ...game.attributes });
    this.preferences = new Preferences(game.preferences, this.attributes);
    this.session = new Session(game.rules, (happening) => this.#follow(happening));
    this.log = new Log((line) => emit('game-log', { line: line(this.language) }));
    this.notices = new Notices(redraw);
    this.panels = new Panels(redraw);
    this.searches = new Searches(this.notices, redraw);
    this.hints = new Hints(this.session, game.createSolver(), this.searches, (notice) => {
      this.view.onHint?.();
      this.notices.tell(notice);
    });
    this.playback = new Playback(this.session, redraw);
    this.records = new RecordKeeper(game.rules.name, this.clock, game.ranking, store);
    this.#autosave = new Autosave(this.session, this.clock, this.records, store);
    this.context = createContext(this);
    this.view = game.createView(this.context);
  }

  /** All that follows from a move, an undo, a new game, a refusal or help, in order. */
  #follow(happening: HappeningOf<Game>): void {
    const { session, game } = this;
    this.log.add(game.words.logLines(happening));
    if (happening.kind === 'refusal') {
      return this.notices.tell({ text: game.words.explain(happening.reason), tone: 'error' });
    }
    if (isChange(happening)) this.clock.follow(happening, session.isWon);
    // Before the records, since it may find that another tab has counted this game already.
    this.#autosave.follow(happening);
    this.records.follow(happening);
    if (!isChange(happening)) return;

    // Whatever was being sought, shown, said or asked was about the position before.
    this.searches.follow(happening);
    this.hints.follow(happening);
    this.playback.follow();
    this.notices.dismiss();
    this.panels.open(null);

    this.view.follow?.(happening);
    this.#speakOf(happening);
    emitChange(happening, session.rules, (position) => this.stateAt(position), this.#host.emit);
  }

  #speakOf(change: ChangeOf<Game>): void {
    // A game that the page sets up is no news to someone reading elsewhere in it.
    const isNews = change.kind !== 'start' || this.#host.element.matches(':focus-within');
    if (isNews) this.notices.speak(this.game.words.sentence(change));
  }

  stateAt(position: Game['position']): GameState {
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
    const { attributes } = this;
    const language = languageOf(element);
    if (language !== this.language) this.redraw();
    this.language = language;

    const hadProblems = attributes.hasProblems;
    const update = attributes.update((name) => givenText(element, name));
    if (!update) return;
    if (hadProblems && !attributes.hasProblems) this.notices.dismiss();
    this.#styles.size(attributes.values);
    const { storageKey } = attributes.values;
    if (!update.choosesNewGame) {
      this.#autosave.useKey(storageKey);
    } else if (!this.#autosave.resume(storageKey, attributes.choice)) {
      this.context.begin(this.game.opening(attributes.values));
    }
    this.#problems.push(...update.problems);
    this.#showProblems();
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

  readonly report = (problem: Problem): void => {
    this.#problems.push(problem);
    queueMicrotask(() => this.#showProblems());
  };

  /** The signal aborts when the element leaves the page. */
  connect(): AbortSignal {
    const previous = this.#connection;
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.game.worker?.retain(signal);
    previous?.abort();

    this.#styles.adopt();
    watchPage(this.#host.element, signal, {
      onMarkup: () => this.scheduleSync(),
      onTranslation: () => {
        this.scheduleSync();
        this.redraw();
      },
      onVisibility: (isVisible) => this.#setWatched(isVisible),
    });
    this.view.connect?.(signal);
    this.scheduleSync();
    return signal;
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#connection = null;
    clearTimeout(this.#syncTimer);
    this.#syncTimer = undefined;
    this.searches.cancelAll();
    this.playback.stop();
    this.#setWatched(false);
  }

  #setWatched(isWatched: boolean): void {
    if (!isWatched) this.#autosave.store();
    this.clock.setWatched(isWatched);
    this.redraw();
  }

  #showProblems(): void {
    const problems = this.#problems.splice(0);
    if (problems.length === 0) return;
    const messages = problems.map(this.game.words.explain);
    this.log.add(messages);
    this.notices.tell({ text: joined(messages), tone: 'error' });
    problems.forEach(({ kind: code }, index) =>
      this.#host.emit('game-error', { message: messages[index](this.language), code }),
    );
  }
}
