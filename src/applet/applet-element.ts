import { Event, Method, Prop, Watch, forceUpdate, getElement } from '@stencil/core';
import type { EventEmitter, VNode } from '@stencil/core';
import type { SolveOptions } from '../game/run-search';
import type { AnyPosition } from '../game/rules';
import { readSave, writeSave } from '../game/save';
import type { Solution } from '../game/search';
import type { GameState, Hint } from '../game/state';
import { valueOrThrow } from '../game/wording';
import { Applet } from './applet';
import type { GameDefinition, GameView } from './definition';
import type { Emit, EventDetails } from './events';
import { Frame } from './frame/frame';

interface Parts<Position extends AnyPosition, Action, Values> {
  readonly applet: Applet<Position, Action, Values>;
  readonly view: GameView;
  readonly frame: Frame<Position, Action, Values>;
}

/** The attributes, methods and events that every game's element has. It only delegates. */
export abstract class AppletElement<Position extends AnyPosition, Action, Values> {
  // First of all, since the fields below erase what a page set before the element was defined.
  #earlyProperties: object | null = { ...this };
  #parts?: Parts<Position, Action, Values>;

  /** The width of the whole element: pixels, or a CSS length. Never more than the container's. */
  @Prop() width?: number | string;
  /** The height of the whole element, log and controls included: pixels, or a CSS length. */
  @Prop() height?: number | string;
  /** Keeps the game and the records in `localStorage`. Without it, storage is never touched. */
  @Prop() storageKey?: string;
  /** Hides the log area. */
  @Prop() withoutLog?: boolean | string;
  /** Hides the toolbar. */
  @Prop() withoutControls?: boolean | string;
  /** Hides the Hint and Solve controls. The methods still work. */
  @Prop() withoutHints?: boolean | string;

  /** A game is set up, restarted, loaded or resumed. */
  @Event({ eventName: 'game-start', cancelable: false })
  gameStart!: EventEmitter<{ state: GameState }>;
  /** Once after each action and each `play()`. `moves` is what was played, `undo` or `redo`. */
  @Event({ eventName: 'game-move', cancelable: false })
  gameMove!: EventEmitter<{ moves: string; state: GameState }>;
  /** After the `game-move` that reaches the win; never on loading or resuming. */
  @Event({ eventName: 'game-win', cancelable: false })
  gameWin!: EventEmitter<{ state: GameState }>;
  /** For each line of the log. */
  @Event({ eventName: 'game-log', cancelable: false })
  gameLog!: EventEmitter<{ line: string }>;
  /** A bad attribute, image or stored game, or storage that cannot be used. */
  @Event({ eventName: 'game-error', cancelable: false })
  gameError!: EventEmitter<{ message: string }>;

  protected abstract definition(): GameDefinition<Position, Action, Values>;

  /** A plain copy of the state. */
  @Method() async getState(): Promise<GameState> {
    const applet = this.#ready();
    return applet.stateAt(applet.session.position);
  }

  /** Plays a text's actions, all or none. Rejects with the first bad one and the reason. */
  @Method() async play(moves: string): Promise<void> {
    const { session, language } = this.#ready();
    valueOrThrow(session.play(moves), language);
  }

  /** Takes back one action, and says whether there was one to take back. */
  @Method() async undo(): Promise<boolean> {
    return this.#ready().session.undo();
  }

  /** Plays again the action last undone, and says whether there was one. */
  @Method() async redo(): Promise<boolean> {
    return this.#ready().session.redo();
  }

  /** Goes back to the start position of this game. */
  @Method() async restart(): Promise<void> {
    this.#ready().session.restart();
  }

  /** Starts a fresh random game of the same size or suits. */
  @Method() async newGame(options?: object): Promise<void> {
    this.#ready();
    await this.#assembled().view.newGame(options ?? {});
  }

  /** A good move, which the board shows too, or `null` when no move is useful. */
  @Method() async hint(): Promise<Hint | null> {
    return this.#ready().assistant.hint();
  }

  /** Looks for a solution, without playing it. */
  @Method() async solve(options?: SolveOptions): Promise<Solution> {
    return this.#ready().assistant.solve(options ?? {});
  }

  /** The game and its history, as versioned JSON text. */
  @Method() async save(): Promise<string> {
    const { session, clock } = this.#ready();
    return JSON.stringify(writeSave(session.rules, { ...session.game, elapsed: clock.elapsed }));
  }

  /** Takes up a saved game. A bad text rejects and changes nothing. */
  @Method() async load(text: string): Promise<void> {
    const { session, language } = this.#ready();
    session.takeUp(valueOrThrow(readSave(session.rules, text), language), 'loaded');
  }

  /** The log's last 5000 lines. */
  @Method() async getLog(): Promise<string[]> {
    const { log, language } = this.#ready();
    return log.lines.map((line) => line(language));
  }

  /** Empties the log. */
  @Method() async clearLog(): Promise<void> {
    const { log, redraw } = this.#ready();
    log.clear();
    redraw();
  }

  @Watch('width')
  @Watch('height')
  @Watch('storageKey')
  @Watch('withoutLog')
  @Watch('withoutControls')
  @Watch('withoutHints')
  protected settingChanged(): void {
    this.#assembled().applet.scheduleSync();
  }

  connectedCallback(): void {
    const { applet, frame } = this.#assembled();
    frame.connect(applet.connect());
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back in the page by then.
    queueMicrotask(() => {
      if (!getElement(this).isConnected) this.#assembled().applet.disconnect();
    });
  }

  componentDidLoad(): void {
    // Watchers have been silent until now.
    this.settingChanged();
  }

  componentDidRender(): void {
    this.#assembled().frame.afterRender();
  }

  render(): VNode | null {
    return this.#assembled().frame.render();
  }

  #ready(): Applet<Position, Action, Values> {
    const { applet } = this.#assembled();
    applet.sync();
    return applet;
  }

  #assembled(): Parts<Position, Action, Values> {
    if (this.#parts) return this.#parts;
    const element = getElement(this);
    const game = this.definition();
    const redraw = (): void => void forceUpdate(this);
    const applet = new Applet(game, { element, emit: this.#emit, redraw });
    const view = game.createView(applet);
    this.#parts = { applet, view, frame: new Frame(element, applet, view) };
    Object.assign(this, this.#earlyProperties);
    this.#earlyProperties = null;
    return this.#parts;
  }

  // A microtask later, so that a listener which calls a method finds the last change complete.
  readonly #emit: Emit = (name, detail) => {
    const emitters: Record<keyof EventDetails<GameState>, EventEmitter> = {
      'game-start': this.gameStart,
      'game-move': this.gameMove,
      'game-win': this.gameWin,
      'game-log': this.gameLog,
      'game-error': this.gameError,
    };
    queueMicrotask(() => emitters[name].emit(detail));
  };
}
