import { checkTimeLimit, type SolveOptions } from '../game/run-search';
import type { AnyPosition } from '../game/rules';
import type { Solution } from '../game/search';
import type { Session } from '../game/session';
import type { Hint } from '../game/state';
import type { Message } from '../game/wording';
import type { Dialogue, Notice } from './dialogue';
import { label } from './labels';
import type { Asking } from './solver/client';

export interface Suggestion<Action> extends Omit<Hint, 'move'> {
  readonly action: Action;
}

export interface Counsel<Action> extends Notice {
  /** `null` when no move is useful. */
  readonly suggestion: Suggestion<Action> | null;
}

/** How one game works out hints and solutions for the position in play. */
export interface Adviser<Action> {
  hint(asking: Asking): Promise<Counsel<Action>>;
  solve(options: SolveOptions & { timeLimit: number }, asking: Asking): Promise<Solution>;
}

export interface Work {
  readonly title: Message;
  readonly positions: number;
  readonly cancel: () => void;
}

/** Time kept back from a search for starting its worker and carrying its answer, in milliseconds. */
const TRAVEL_TIME = 60;

/** Runs the searches that the player or the page asks for, and drops those that play overtakes. */
export class Assistant<Position extends AnyPosition, Action> {
  /** The hint to show on the board. */
  suggestion: Suggestion<Action> | null = null;
  /** A search that has lasted long enough to be shown. */
  work: Work | null = null;
  readonly #hintSubscribers: (() => void)[] = [];
  #playersSearch?: AbortController;
  readonly #running = new Map<AbortController, 'position' | 'game'>();

  constructor(
    private readonly session: Session<Position, Action>,
    private readonly adviser: Adviser<Action>,
    private readonly dialogue: Dialogue,
    private readonly redraw: () => void,
  ) {
    session.onChange(({ kind }) => {
      this.suggestion = null;
      for (const [search, scope] of this.#running) {
        if (scope === 'position' || kind === 'start') search.abort('overtaken');
      }
    });
  }

  /** Subscribes to hints about to be shown, so that a view can clear the board for them. */
  onHint(subscriber: () => void): void {
    this.#hintSubscribers.push(subscriber);
  }

  /** The signal for a search that the player starts: there is one at a time, unlike a script's. */
  forPlayer(): AbortSignal {
    this.cancelPlayersSearch();
    this.#playersSearch = new AbortController();
    return this.#playersSearch.signal;
  }

  cancelPlayersSearch(): void {
    this.#playersSearch?.abort();
  }

  /** When play overtakes it, a script's hint starts again; the player's, with a signal, is dropped. */
  async hint(signal?: AbortSignal): Promise<Hint | null> {
    this.session.assist();
    const search = async (asking: Asking): Promise<[Counsel<Action>, AbortSignal]> => [
      await this.adviser.hint(asking),
      asking.signal,
    ];
    const [counsel, ending] = await this.run(label('searching'), search, { signal });
    if (ending.aborted) return ending.reason === 'overtaken' && !signal ? this.hint() : null;

    for (const subscriber of this.#hintSubscribers) subscriber();
    this.suggestion = counsel.suggestion;
    this.dialogue.tell(counsel);
    if (!counsel.suggestion) return null;
    const { action, reason, distance } = counsel.suggestion;
    return { move: this.session.rules.writeAction(action), reason, distance };
  }

  /** `onAnswer` hears the solution unless the search was cancelled or overtaken. */
  solve(options: SolveOptions, onAnswer?: (solution: Solution) => void): Promise<Solution> {
    const allowed = checkTimeLimit(options.timeLimit);
    const timeLimit = Math.max(allowed - TRAVEL_TIME, allowed / 2);
    this.session.assist();
    const search = async (asking: Asking): Promise<Solution> => {
      const solution = await this.adviser.solve({ ...options, timeLimit }, asking);
      if (!asking.signal.aborted) onAnswer?.(solution);
      return solution;
    };
    return this.run(label('searching'), search, { signal: options.signal });
  }

  /** Runs a task with progress and a way to cancel, until the position or the game changes. */
  async run<Answer>(
    title: Message,
    task: (asking: Asking) => Promise<Answer>,
    { signal, scope = 'position' }: { signal?: AbortSignal; scope?: 'position' | 'game' } = {},
  ): Promise<Answer> {
    const search = new AbortController();
    const cancel = (): void => search.abort();
    const onProgress = (positions: number): void => {
      if (!this.work) {
        this.dialogue.dismiss();
        this.dialogue.speak(title);
      }
      this.work = { title, positions, cancel };
      this.redraw();
    };
    this.#running.set(search, scope);
    try {
      const either = signal ? AbortSignal.any([search.signal, signal]) : search.signal;
      return await task({ signal: either, onProgress });
    } finally {
      this.#running.delete(search);
      if (this.work?.cancel === cancel) {
        this.work = null;
        this.redraw();
      }
    }
  }

  cancelAll(): void {
    for (const search of this.#running.keys()) search.abort();
  }
}
