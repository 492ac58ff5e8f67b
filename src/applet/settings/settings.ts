import { ok, type Result } from '../../game/result';
import { quoted, wording, type Message } from '../../game/wording';
import type { SettingsTable } from './table';

const explain = wording<{ kind: 'bad-value'; attribute: string; text: string; reason: Message }>({
  fr: {
    'bad-value': ({ attribute, text, reason }) =>
      `Attribut ${attribute} : ${quoted.fr(text)} ne convient pas. ${reason('fr')}`,
  },
  en: {
    'bad-value': ({ attribute, text, reason }) =>
      `Attribute ${attribute}: ${quoted.en(text)} is not allowed. ${reason('en')}`,
  },
});

export interface Update {
  /** A message for each value that has just become bad. */
  readonly errors: readonly Message[];
  readonly choosesNewGame: boolean;
}

type Name<Values> = keyof Values & string;

/** Turns the texts that the page gives into values, and tells what a change of them calls for. */
export class Settings<Values extends object> {
  readonly #table: SettingsTable<Values>;
  readonly #names: Name<Values>[];
  readonly #texts = new Map<Name<Values>, string | undefined>();
  readonly #bad = new Set<Name<Values>>();
  /** A bad value leaves the last good one in place, which at the start is the default. */
  readonly values: Partial<Values> = {};
  #choice = '';

  constructor(table: SettingsTable<Values>) {
    this.#table = table;
    this.#names = Object.keys(table) as Name<Values>[];
  }

  /** The values that chose the game in progress, as JSON that can be compared and stored. */
  get choice(): string {
    return this.#choice;
  }

  get hasErrors(): boolean {
    return this.#bad.size > 0;
  }

  /** Gives `null` when no text has changed. */
  update(textOf: (name: string) => string | undefined): Update | null {
    const isFirst = this.#texts.size === 0;
    const changed = this.#names.filter((name) => isFirst || textOf(name) !== this.#texts.get(name));
    if (changed.length === 0) return null;

    const errors = new Map<Name<Values>, Message>();
    // One setting may depend on another, as a board does on its size, so all are read again.
    for (const name of this.#names) {
      const isKnownBad = this.#bad.has(name) && !changed.includes(name);
      const error = this.#take(name, textOf(name));
      if (error && !isKnownBad) errors.set(name, error);
    }

    const choosing = this.#names.filter((name) => this.#table[name].choosesGame).sort();
    const choice = JSON.stringify(
      Object.fromEntries(choosing.map((name) => [name, this.#written(name)])),
    );
    const isChosenAnew =
      choice !== this.#choice &&
      choosing.some((name) => changed.includes(name)) &&
      !choosing.some((name) => errors.has(name));
    if (isFirst || isChosenAnew) this.#choice = choice;
    return { errors: [...errors.values()], choosesNewGame: isFirst || isChosenAnew };
  }

  #written(name: Name<Values>): unknown {
    const value = this.values[name];
    return value ? (this.#table[name].write?.(value) ?? value) : value;
  }

  #take(name: Name<Values>, text: string | undefined): Message | null {
    this.#texts.set(name, text);
    const result = this.#read(name, text);
    if (result.ok) {
      // A flag that is off and one that is absent must make the same choice.
      this.values[name] = result.value === false ? undefined : result.value;
      this.#bad.delete(name);
      return null;
    }
    this.#bad.add(name);
    const attribute = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return explain({ kind: 'bad-value', attribute, text: text ?? '', reason: result.reason });
  }

  #read(name: Name<Values>, given?: string): Result<Values[Name<Values>] | undefined, Message> {
    const setting = this.#table[name];
    const text = setting.isFlag && given === '' ? 'true' : given;
    return text ? setting.read(text, this.values) : ok(undefined);
  }
}
