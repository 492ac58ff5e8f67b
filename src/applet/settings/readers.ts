import { fail, ok, type Result } from '../../game/result';
import { wording, type Message } from '../../game/wording';

/** Reads a value that is trimmed and not empty, or says what is allowed. */
export type Reader<Value> = (text: string) => Result<Value, Message>;

type Allowed =
  | { kind: 'range'; min: number; max: number }
  | { kind: 'list'; values: readonly unknown[] }
  | { kind: 'length' };

const allowed = wording<Allowed>({
  fr: {
    range: ({ min, max }) => `Il faut un nombre entier de ${min} à ${max}.`,
    list: ({ values }) => `Il faut ${values.slice(0, -1).join(', ')} ou ${String(values.at(-1))}.`,
    length: () => 'Il faut un nombre de pixels positif, ou une longueur CSS comme 30em ou 80%.',
  },
  en: {
    range: ({ min, max }) => `It must be a whole number from ${min} to ${max}.`,
    list: ({ values }) =>
      `It must be ${values.slice(0, -1).join(', ')} or ${String(values.at(-1))}.`,
    length: () => 'It must be a positive number of pixels, or a CSS length such as 30em or 80%.',
  },
});

export function integer(min: number, max: number): Reader<number> {
  return (text) =>
    /^\+?\d+$/.test(text) && Number(text) >= min && Number(text) <= max
      ? ok(Number(text))
      : fail(allowed({ kind: 'range', min, max }));
}

export function oneOf<Value extends number>(values: readonly Value[]): Reader<Value> {
  return (text) => {
    const value = values.find((candidate) => String(candidate) === text);
    return value === undefined ? fail(allowed({ kind: 'list', values })) : ok(value);
  };
}

export function flag(name: string): Reader<boolean> {
  const values = ['true', name, 'false'];
  return (text) =>
    values.includes(text.toLowerCase())
      ? ok(text.toLowerCase() !== 'false')
      : fail(allowed({ kind: 'list', values }));
}

/** Bare numbers are pixels, as in an applet. */
export const cssLength: Reader<string> = (text) => {
  const length = /^[\d.]+$/.test(text) ? `${text}px` : text.toLowerCase();
  const isPositive = !(parseFloat(length) <= 0);
  // Inside calc(), keywords such as "auto" are refused.
  return isPositive && CSS.supports('width', length) && CSS.supports('width', `calc(${length})`)
    ? ok(length)
    : fail(allowed({ kind: 'length' }));
};

export const anyText: Reader<string> = ok;
