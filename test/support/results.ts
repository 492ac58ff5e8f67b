import { valueOrThrow } from '../../src/game/wording';

export function valueOf(result) {
  return valueOrThrow(result, 'en');
}

/** The words of a failure. Throws if the result is a success. */
export function reasonOf(result, language = 'en') {
  if (result.ok) throw new Error('A refusal was expected.');
  return result.reason(language);
}

export function inEnglish(messages) {
  return [...messages].map((message) => message('en'));
}

/** A reason must be short, fully filled in, and worded in each language. */
export function expectClear(reason) {
  const texts = [reason('fr'), reason('en')];
  expect(texts[0]).not.toBe(texts[1]);
  for (const text of texts) {
    expect(text).toMatch(/^\S.{9,300}\.$/);
    expect(text).not.toMatch(/undefined|NaN|Infinity|\[object/);
  }
}
