import { fail, ok, type Result } from './result';
import { fixed, type Message } from './wording';

export const MAX_TEXT_LENGTH = 2 * 1024 * 1024;

const NOT_TEXT = fixed({ fr: 'Il faut un texte.', en: 'A text is needed.' });
const TOO_LONG = fixed({
  fr: 'Le texte dépasse la limite de 2 Mo.',
  en: 'The text is over the limit of 2 MB.',
});

/**
 * Admits a text from outside, and undoes what editors and word processors do to one: invisible
 * marks go, and dashes, spaces and line ends each take one form.
 */
export function admitText(text: unknown): Result<string, Message> {
  if (typeof text !== 'string') return fail(NOT_TEXT);
  if (text.length > MAX_TEXT_LENGTH) return fail(TOO_LONG);
  return ok(
    text
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .replace(/[\u2010-\u2015\u2212]/g, '-')
      .replace(/[\r\u0085\u2028\u2029]/g, '\n')
      .replace(/[^\S\n]{2,}|[^\S \n]/g, ' ')
      .trim(),
  );
}

/** The items of a list, which white space or commas separate. */
export function itemsOf(text: string): string[] {
  return text.match(/[^\s,]+/g) ?? [];
}
