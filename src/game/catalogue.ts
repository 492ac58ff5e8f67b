import { registry } from '../languages/registry';

/** A tag in its normal form, such as `fr` or `pt-br`. */
export type Language = string;

/** Something to say, which is put into words only when it is read. */
export type Message = (language: Language) => string;

/** An entry's facts, where any text may still be a message. */
type FactsFor<Entry> = Entry extends (facts: infer Facts) => string
  ? [{ [Name in keyof Facts]: Facts[Name] | (string extends Facts[Name] ? Message : never) }]
  : [];

export interface Catalogue<Words> {
  /** The message for an entry and its facts. */
  readonly say: <Key extends keyof Words>(key: Key, ...facts: FactsFor<Words[Key]>) => Message;
  /** The same for a key that is known only at run time, or `null` if it has no entry here. */
  readonly find: (key: string, facts: object) => Message | null;
}

type Entries = Partial<Record<PropertyKey, string | ((facts: object) => string)>>;

export const BUILT_IN_LANGUAGES = ['fr', 'en'] as const;

/** One section of the translations: what is built in, under what pages have registered. */
export function catalogue<Words extends object>(
  section: string,
  builtIn: Record<(typeof BUILT_IN_LANGUAGES)[number], Words>,
): Catalogue<Words> {
  function entryIn(language: Language, key: PropertyKey): Entries[string] {
    const registered = registry().translations.findLast(
      (one) => one.language === language && (one.sections[section] as Entries)?.[key] !== undefined,
    );
    const entries = registered?.sections[section] ?? builtIn[language as keyof typeof builtIn];
    return (entries as Entries | undefined)?.[key] ?? entryIn(widerThan(language) ?? 'en', key);
  }

  const message =
    (key: PropertyKey, facts: object = {}): Message =>
    (language) => {
      const entry = entryIn(language, key);
      return typeof entry === 'function' ? entry(worded(facts, language)) : String(entry);
    };

  return { say: message, find: (key, facts) => (key in builtIn.en ? message(key, facts) : null) };
}

/** `pt` for `pt-br`, and nothing for `pt`. */
export function widerThan(language: Language): Language | undefined {
  return /^(.*)-/.exec(language)?.[1];
}

function worded(facts: object, language: Language): object {
  const words: Record<string, unknown> = { ...facts };
  for (const name in words) {
    const fact = words[name];
    if (typeof fact === 'function') words[name] = (fact as Message)(language);
  }
  return words;
}

export function joined(messages: readonly Message[], separator = ' '): Message {
  return (language) => messages.map((message) => message(language)).join(separator);
}
