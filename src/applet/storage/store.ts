import type { Problem, SharedProblem } from '../../game/problem';
import type { Result } from '../../game/result';

type Entry = 'game' | 'records';

/** One element's entries in `localStorage`. With no key, storage is never touched. */
export class Store {
  key?: string;
  readonly #tag: string;
  readonly #report: (problem: SharedProblem) => void;
  #hasComplained = false;

  constructor(tag: string, report: (problem: SharedProblem) => void) {
    this.#tag = tag;
    this.#report = report;
  }

  /** The entry, if there is one that `parse` accepts. One that it refuses is set aside. */
  read<Value>(entry: Entry, parse: (text: string) => Result<Value, Problem>): Value | undefined {
    return this.#withStorage(() => this.#read(entry, parse));
  }

  /**
   * Writes what `revise` makes of the entry as it is at this instant, since another tab may have
   * changed it. Nothing is written over an entry that could not be set aside. Gives the text
   * that was written, if any was.
   */
  update<Value>(
    entry: Entry,
    parse: (text: string) => Result<Value, Problem>,
    revise: (current: Value | undefined) => string | null,
  ): string | null {
    const written = this.#withStorage(() => {
      const text = revise(this.#read(entry, parse));
      if (text !== null) localStorage.setItem(this.#nameOf(entry), text);
      return text;
    });
    return written ?? null;
  }

  #read<Value>(entry: Entry, parse: (text: string) => Result<Value, Problem>): Value | undefined {
    const text = localStorage.getItem(this.#nameOf(entry));
    if (text === null) return undefined;
    const result = parse(text);
    if (result.ok) return result.value;

    let copy = 1;
    const asideName = (): string => this.#nameOf(`${entry}-set-aside-${copy}`);
    while (localStorage.getItem(asideName()) !== null) copy++;
    localStorage.setItem(asideName(), text);
    localStorage.removeItem(this.#nameOf(entry));
    this.#report({ kind: 'set-aside', name: asideName(), cause: result.reason });
    return undefined;
  }

  /** The key comes last, so that no key can spell the name of another's entry. */
  #nameOf(entry: string): string {
    return `${this.#tag}:${entry}:${this.key}`;
  }

  #withStorage<Value>(use: () => Value): Value | undefined {
    if (this.key === undefined) return undefined;
    try {
      return use();
    } catch {
      if (!this.#hasComplained) this.#report({ kind: 'storage-unavailable' });
      this.#hasComplained = true;
      return undefined;
    }
  }
}
