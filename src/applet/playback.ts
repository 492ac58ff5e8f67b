import type { Message } from '../game/catalogue';
import { readLine } from '../game/line';
import { stepsOf, type AnyPosition, type Step } from '../game/rules';
import type { Session } from '../game/session';

export const SPEEDS = [0.5, 1, 2, 4, 16, 64];

/** Milliseconds between two actions at normal speed. */
const PACE = 500;

/** What the playback controls show and do. */
export interface PlaybackControls {
  readonly reel: { readonly title: Message; readonly length: number; done: number } | null;
  readonly isPaused: boolean;
  speed: number;
  resume(): void;
  pause(): void;
  step(): void;
  stop(): void;
}

/** Plays a solution into the game, or shows the game again without touching it. */
export class Playback<Position extends AnyPosition, Action> implements PlaybackControls {
  reel: PlaybackControls['reel'] = null;
  /** In a replay, the position to draw in place of the game's. */
  replayed: Position | null = null;
  speed = 1;
  #steps: Iterator<Step<Position, Action>, void> = [].values();
  #timer?: number;
  #isActing = false;

  constructor(
    private readonly session: Session<Position, Action>,
    private readonly redraw: () => void,
  ) {}

  /** A change that the playback did not make ends it. */
  follow(): void {
    if (!this.#isActing) this.stop();
  }

  get isPaused(): boolean {
    return this.#timer === undefined;
  }

  playSolution(moves: string, title: Message): void {
    const { rules, position } = this.session;
    const line = readLine(rules, position, moves);
    if (line.ok) this.#load(title, position, line.value.actions, null);
  }

  replay(title: Message): void {
    const { history } = this.session.game;
    const first = history.positionAfter(0);
    this.#load(title, first, [...history.played], first);
  }

  resume(): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      this.#advance();
      if (this.reel) this.resume();
    }, PACE / this.speed);
    this.redraw();
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.redraw();
  }

  step(): void {
    this.pause();
    this.#advance();
  }

  stop(): void {
    if (!this.reel) return;
    this.reel = this.replayed = null;
    this.pause();
  }

  #load(title: Message, from: Position, actions: readonly Action[], shown: Position | null): void {
    if (actions.length === 0) return;
    this.reel = { title, length: actions.length, done: 0 };
    this.replayed = shown;
    this.speed = 1;
    this.#steps = stepsOf(this.session.rules, from, actions);
    this.resume();
  }

  #advance(): void {
    const { value: step } = this.#steps.next();
    if (!this.reel || !step) return;
    if (this.replayed) {
      this.replayed = step.after;
    } else {
      this.#isActing = true;
      this.session.act(step.action);
      this.#isActing = false;
    }
    if (++this.reel.done === this.reel.length) this.stop();
  }
}
