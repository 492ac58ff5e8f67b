import type { Problem, SharedProblem } from '../../game/problem';
import type { Result } from '../../game/result';

type Entry = 'game' | 'earlier-games' | 'records' | 'preferences';
type Parse<Value> = (text: string) => Result<Value, Problem>;

/** The entries of one key, as they are at this instant. */
export interface Entries {
  /** The entry, if there is one that `parse` accepts. One that it refuses is set aside. */
  read<Value>(entry: Entry, parse: Parse<Value>): Value | undefined;
  write(entry: Entry, text: string): void;
}

/** What browsers throw when storage is forbidden or full. */
const STORAGE_ERRORS = /Security|Quota/i;

/** One element's way to `localStorage`. With no key, storage is never touched. */
export class Store {
  #key?: string;
  #reported?: string;

  constructor(
    private readonly tag: string,
    private readonly report: (problem: SharedProblem) => void,
  ) {}

  get key(): string | undefined {
    return this.#key;
  }

  useKey(key: string | undefined): void {
    this.#key = key;
  }

  /** Gives `undefined` with no key, and after a failure, which is reported once. */
  use<Value>(work: (entries: Entries) => Value): Value | undefined {
    if (this.#key === undefined) return undefined;
    try {
      return work({
        read: (entry, parse) => this.#read(entry, parse),
        write: (entry, text) => localStorage.setItem(this.#nameOf(entry), text),
      });
    } catch (error) {
      const problem: SharedProblem = STORAGE_ERRORS.test((error as Error).name)
        ? { kind: 'storage-unavailable' }
        : { kind: 'save-failed', reason: String(error) };
      if (problem.kind !== this.#reported) this.report(problem);
      this.#reported = problem.kind;
      return undefined;
    }
  }

  #read<Value>(entry: Entry, parse: Parse<Value>): Value | undefined {
    const text = localStorage.getItem(this.#nameOf(entry));
    if (text === null) return undefined;
    const result = parse(text);
    if (result.ok) return result.value;

    // With no room for the copy this throws, and so nothing is written over the entry.
    let copy = 1;
    const asideName = (): string => this.#nameOf(`${entry}-set-aside-${copy}`);
    while (localStorage.getItem(asideName()) !== null) copy++;
    localStorage.setItem(asideName(), text);
    localStorage.removeItem(this.#nameOf(entry));
    this.report({ kind: 'set-aside', name: asideName(), cause: result.reason });
    return undefined;
  }

  /** The key comes last, so that no key can spell the name of another's entry. */
  #nameOf(entry: string): string {
    return `${this.tag}:${entry}:${this.#key}`;
  }
}
