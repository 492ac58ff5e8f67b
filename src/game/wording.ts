import type { Result } from './result';

export type Language = 'fr' | 'en';

/** Something to say, which is put into words only when it is read. */
export type Message = (language: Language) => string;

/** The same texts in both languages: the compiler rejects an entry that one of them lacks. */
export type Translated<Texts> = Readonly<Record<Language, Texts>>;

interface Fact {
  readonly kind: string;
}

/** One sentence for each kind of fact. */
export type Sentences<Facts extends Fact> = {
  readonly [Kind in Facts['kind']]: (fact: Extract<Facts, { kind: Kind }>) => string;
};

/** Makes the function that turns these facts into messages. */
export function wording<Facts extends Fact>(
  sentences: Translated<Sentences<Facts>>,
): (fact: Facts) => Message {
  return (fact) => (language) => {
    const sentence = sentences[language][fact.kind as Facts['kind']];
    return sentence(fact as Parameters<typeof sentence>[0]);
  };
}

/** A message with nothing to fill in. */
export function fixed(texts: Translated<string>): Message {
  return (language) => texts[language];
}

/** A set of messages with nothing to fill in, by name. */
export function labels<Name extends string>(
  texts: Translated<Readonly<Record<Name, string>>>,
): (name: Name) => Message {
  return (name) => (language) => texts[language][name];
}

export function joined(messages: readonly Message[], separator = ' '): Message {
  return (language) => messages.map((message) => message(language)).join(separator);
}

type Counter = (count: number, singular: string, plural?: string) => string;

function counter(language: Language): Counter {
  const rules = new Intl.PluralRules(language);
  return (count, singular, plural = `${singular}s`) =>
    `${count} ${rules.select(count) === 'one' ? singular : plural}`;
}

/** A number with its noun: `0 coup`, but `0 moves`. */
export const counted: Translated<Counter> = { fr: counter('fr'), en: counter('en') };

const LONGEST_QUOTE = 40;

function shortened(text: string): string {
  const excerpt = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return excerpt.replace(/\s+/g, ' ');
}

/** Someone else's text, cut to a length that suits a message. */
export const quoted: Translated<(text: string) => string> = {
  fr: (text) => `« ${shortened(text)} »`,
  en: (text) => `"${shortened(text)}"`,
};

/** For callers that expect exceptions: the value, or an `Error` that gives the reason. */
export function valueOrThrow<Value>(result: Result<Value, Message>, language: Language): Value {
  if (!result.ok) throw new Error(result.reason(language));
  return result.value;
}
