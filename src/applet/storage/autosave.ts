import * as v from 'valibot';
import type { Clock } from '../../game/clock';
import { readDocument } from '../../game/document';
import { ok, type Result } from '../../game/result';
import type { AnyPosition } from '../../game/rules';
import { SAVE_VERSION, readSave, writeSave } from '../../game/save';
import type { Game, Session } from '../../game/session';
import type { Message } from '../../game/wording';
import { ATTEMPTS, type RecordKeeper } from './record-keeper';
import type { Shelf } from './shelf';

/** Long enough to write once for a burst of moves, in milliseconds. */
const DELAY = 300;

/** A stored game is a save with these fields added. */
const extras = v.object({ choice: v.string(), attempt: v.picklist(ATTEMPTS) });

type Stored<Position extends AnyPosition, Action> = v.InferOutput<typeof extras> & {
  readonly game: Game<Position, Action>;
  readonly text: string;
};

/** Keeps the game in progress on the shelf, and takes it up again. */
export class Autosave<Position extends AnyPosition, Action> {
  /** The settings that chose the game in progress. */
  #choice = '';
  /** The entry as this element last wrote or resumed it, under that choice. */
  #ownText: string | null = null;
  /** Until the player has done something, the game must not displace any other. */
  #isPlayed = false;
  #timer?: number;

  constructor(
    private readonly session: Session<Position, Action>,
    private readonly clock: Clock,
    private readonly keeper: RecordKeeper<Position, Action>,
    private readonly shelf: Shelf,
  ) {
    session.subscribe((happening) => {
      if (happening.kind === 'refusal') return;
      if (happening.kind === 'start') this.#isPlayed = happening.origin === 'loaded';
      else if (happening.kind !== 'assist') this.#isPlayed = true;
      if (shelf.key !== undefined) this.#timer ??= window.setTimeout(() => this.store(), DELAY);
    });
  }

  /** Moves to another key, where the game in progress is stored from its next move. */
  useKey(key: string | undefined): void {
    if (key === this.shelf.key) return;
    this.store();
    this.shelf.key = key;
    this.#ownText = null;
    this.#isPlayed = false;
  }

  /** Takes up the stored game if the same settings chose it, and says whether it did. */
  resume(choice: string): boolean {
    this.store();
    this.#choice = choice;
    this.#ownText = null;
    const stored = this.shelf.read('game', (text) => this.#parse(text));
    if (stored?.choice !== choice) return false;
    this.#ownText = stored.text;
    this.session.takeUp(stored.game, 'resumed');
    this.keeper.attempt = stored.attempt;
    return true;
  }

  /** Writes now whatever is not yet written. */
  store(): void {
    const hasChanged = this.#timer !== undefined;
    if (!hasChanged && !this.clock.isRunning) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;

    this.shelf.update<unknown>(
      'game',
      (text) => (text === this.#ownText ? ok('own') : this.#parse(text)),
      (current) => {
        const isAnothers = current !== undefined && current !== 'own';
        if (isAnothers && !(hasChanged && this.#isPlayed)) return null;
        return (this.#ownText = this.#write());
      },
    );
  }

  #write(): string {
    const { rules, game } = this.session;
    const save = writeSave(rules, { ...game, elapsed: this.clock.elapsed });
    return JSON.stringify({ ...save, choice: this.#choice, attempt: this.keeper.attempt });
  }

  #parse(text: string): Result<Stored<Position, Action>, Message> {
    const { rules } = this.session;
    const added = readDocument(text, { game: rules.name, version: SAVE_VERSION }, extras);
    if (!added.ok) return added;
    const game = readSave(rules, text);
    return game.ok ? ok({ ...added.value, game: game.value, text }) : game;
  }
}
