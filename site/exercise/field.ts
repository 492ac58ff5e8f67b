import type { Attributes } from '../shared/games';
import type { Wording } from '../shared/language';

/** What a form holds, by field. An empty field is absent, and a flag that is on is empty. */
export type Values = Attributes;

/** What is wrong, by field. */
export type Problems = Map<string, Wording>;

export interface Field {
  readonly name: string;
  readonly kind:
    'integer' | 'choice' | 'flag' | 'length' | 'text' | 'url' | 'notation' | 'date' | 'colour';
  readonly choices?: readonly (string | number)[];
  readonly default?: string | number;
  readonly choosesGame?: boolean;
}

/** The kinds that a box turns on, and whose empty value therefore means something. */
export const isSwitch = ({ kind }: Field): boolean => kind === 'flag' || kind === 'date';

/** The values that a query, or an element's attributes, give to these fields. */
export function valuesIn(given: Iterable<[string, string]>, fields: readonly Field[]): Values {
  const texts = new Map(given);
  const values: Values = {};
  for (const field of fields) {
    const text = texts.get(field.name);
    if (text === undefined) continue;
    const word = text.trim().toLowerCase();
    if (!isSwitch(field)) values[field.name] = text;
    else if (word === 'false') continue;
    else values[field.name] = field.kind === 'flag' || word === 'true' ? '' : text;
  }
  return values;
}

/** The values of these fields as they are handed over: trimmed, and without the blank ones. */
export function filledIn(values: Values, fields: readonly Field[]): Values {
  const filled: Values = {};
  for (const field of fields) {
    const text = values[field.name]?.trim();
    if (text || (text === '' && isSwitch(field))) filled[field.name] = text;
  }
  return filled;
}
