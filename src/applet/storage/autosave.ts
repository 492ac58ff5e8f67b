import * as v from 'valibot';
import type { Clock } from '../../game/clock';
import { readDocument } from '../../game/document';
import type { Problem } from '../../game/problem';
import { ok, type Result } from '../../game/result';
import type { AnyPosition } from '../../game/rules';
import { SAVE_VERSION, readSave, writeSave } from '../../game/save';
import type { Game, Happening, Session } from '../../game/session';
import { ATTEMPTS, type RecordKeeper } from './record-keeper';
import type { Store } from './store';

/** Long enough to write once for a burst of moves, in milliseconds. */
const DELAY = 300;

/** A stored game is a save with these fields added. */
const extras = v.object({ choice: v.string(), attempt: v.picklist(ATTEMPTS) });

type Stored<Position extends AnyPosition, Action> = v.InferOutput<typeof extras> & {
  readonly game: Game<Position, Action>;
  readonly text: string;
};

/** Keeps the game in progress in storage, and takes it up again. */
export class Autosave<Position extends AnyPosition, Action> {
  /** The attributes that chose the game in progress. */
  #choice = '';
  /** The entry as this element last wrote or resumed it, under that choice. */
  #ownText: string | null = null;
  /** Whether the player has done something that is not written: only that displaces another game. */
  #hasUnsavedPlay = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly session: Session<Position, Action>,
    private readonly clock: Clock,
    private readonly keeper: RecordKeeper<Position>,
    private readonly entries: Store,
  ) {}

  follow(happening: Happening<Position, Action>): void {
    if (happening.kind === 'start') this.#hasUnsavedPlay = happening.origin === 'loaded';
    else if (happening.kind !== 'assist') this.#notePlay();
    this.#storeSoon();
  }

  /**
   * Takes the game in progress to another key, where it displaces a stored game only at its next
   * move. If it has not been played, it gives way: a key that comes late must not cost a game.
   */
  useKey(key: string | undefined): void {
    if (!this.#leaveFor(key)) return;
    const { played, canRedo } = this.session.game.history;
    if (played.length > 0 || canRedo || !this.#takeUpStored()) this.#storeSoon();
  }

  /** Takes up the game stored under a key if the same attributes chose it. Says whether it did. */
  resume(key: string | undefined, choice: string): boolean {
    if (!this.#leaveFor(key)) this.store();
    this.#choice = choice;
    this.#ownText = null;
    return this.#takeUpStored();
  }

  /** Writes now whatever is not yet written. */
  store(): void {
    const isDue = this.#timer !== undefined || this.#hasUnsavedPlay || this.clock.isRunning;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!isDue) return;

    const written = this.entries.update('game', this.#parseAnothers, (anothers) =>
      anothers && !this.#hasUnsavedPlay ? null : this.#write(),
    );
    if (written === null) return;
    this.#ownText = written;
    this.#hasUnsavedPlay = false;
  }

  #notePlay(): void {
    if (this.#hasUnsavedPlay) return;
    this.#hasUnsavedPlay = true;
    if (this.keeper.attempt === 'unranked') return;
    const { rules, game } = this.session;
    const anothers = this.entries.read('game', this.#parseAnothers);
    const startOf = ({ start }: typeof game): string => JSON.stringify(rules.writePosition(start));
    if (anothers && startOf(anothers.game) === startOf(game)) this.keeper.catchUp(anothers.attempt);
  }

  #storeSoon(): void {
    if (this.entries.key !== undefined) this.#timer ??= setTimeout(() => this.store(), DELAY);
  }

  /** Says whether the key is another one. */
  #leaveFor(key: string | undefined): boolean {
    if (key === this.entries.key) return false;
    this.store();
    this.entries.key = key;
    this.#ownText = null;
    this.#hasUnsavedPlay = false;
    return true;
  }

  #takeUpStored(): boolean {
    const stored = this.entries.read('game', (text) => this.#parse(text));
    if (stored?.choice !== this.#choice) return false;
    this.#ownText = stored.text;
    this.session.takeUp(stored.game, 'resumed');
    this.keeper.resume(stored.attempt);
    return true;
  }

  #write(): string {
    const { rules, game } = this.session;
    const save = writeSave(rules, { ...game, elapsed: this.clock.elapsed });
    return JSON.stringify({ ...save, choice: this.#choice, attempt: this.keeper.attempt });
  }

  /** Gives `null` for this element's own entry, which need not be replayed. */
  readonly #parseAnothers = (text: string): Result<Stored<Position, Action> | null, Problem> =>
    text === this.#ownText ? ok(null) : this.#parse(text);

  #parse(text: string): Result<Stored<Position, Action>, Problem> {
    const { rules } = this.session;
    const added = readDocument(text, { game: rules.name, version: SAVE_VERSION }, extras);
    if (!added.ok) return added;
    const game = readSave(rules, text);
    return game.ok ? ok({ ...added.value, game: game.value, text }) : game;
  }
}
