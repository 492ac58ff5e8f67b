import type { Result } from '../../game/result';
import { wording, type Message } from '../../game/wording';

type Entry = 'game' | 'records';

type Trouble = { kind: 'unavailable' } | { kind: 'set-aside'; name: string; reason: Message };

const explain = wording<Trouble>({
  fr: {
    unavailable: () =>
      'La partie ne peut pas être enregistrée : le stockage du navigateur est interdit ou plein.',
    'set-aside': ({ name, reason }) =>
      `Un enregistrement illisible a été mis de côté sous le nom ${name}. ${reason('fr')}`,
  },
  en: {
    unavailable: () => 'The game cannot be saved: the browser’s storage is forbidden or full.',
    'set-aside': ({ name, reason }) =>
      `A stored entry that cannot be read was set aside as ${name}. ${reason('en')}`,
  },
});

/** One element's entries in `localStorage`. With no key, storage is never touched. */
export class Shelf {
  key?: string;
  readonly #tag: string;
  readonly #report: (trouble: Message) => void;
  #hasComplained = false;

  constructor(tag: string, report: (trouble: Message) => void) {
    this.#tag = tag;
    this.#report = report;
  }

  /** The entry, if there is one that `parse` accepts. One that it refuses is set aside. */
  read<Value>(entry: Entry, parse: (text: string) => Result<Value, Message>): Value | undefined {
    return this.#withStorage(() => this.#read(entry, parse));
  }

  /**
   * Writes what `revise` makes of the entry as it is at this instant, since another tab may have
   * changed it. Nothing is written over an entry that could not be set aside. Gives the text
   * that was written, if any was.
   */
  update<Value>(
    entry: Entry,
    parse: (text: string) => Result<Value, Message>,
    revise: (current: Value | undefined) => string | null,
  ): string | null {
    const written = this.#withStorage(() => {
      const text = revise(this.#read(entry, parse));
      if (text !== null) localStorage.setItem(this.#nameOf(entry), text);
      return text;
    });
    return written ?? null;
  }

  #read<Value>(entry: Entry, parse: (text: string) => Result<Value, Message>): Value | undefined {
    const text = localStorage.getItem(this.#nameOf(entry));
    if (text === null) return undefined;
    const result = parse(text);
    if (result.ok) return result.value;

    let copy = 1;
    const asideName = (): string => this.#nameOf(`${entry}-set-aside-${copy}`);
    while (localStorage.getItem(asideName()) !== null) copy++;
    localStorage.setItem(asideName(), text);
    localStorage.removeItem(this.#nameOf(entry));
    this.#report(explain({ kind: 'set-aside', name: asideName(), reason: result.reason }));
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
      if (!this.#hasComplained) this.#report(explain({ kind: 'unavailable' }));
      this.#hasComplained = true;
      return undefined;
    }
  }
}
