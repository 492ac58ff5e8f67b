import { fail, ok } from '../../src/game/result';
import { counted, fixed, joined, labels, quoted, valueOrThrow } from '../../src/game/wording';

const YES = fixed({ fr: 'oui', en: 'yes' });

test('zero is singular in French and plural in English', () => {
  expect([0, 1, 2].map((n) => counted.fr(n, 'coup'))).toEqual(['0 coup', '1 coup', '2 coups']);
  expect([0, 1, 2].map((n) => counted.en(n, 'move'))).toEqual(['0 moves', '1 move', '2 moves']);
});

test('a quotation is one short line, in the marks of its language', () => {
  expect(quoted.fr('a\nb')).toBe('« a b »');
  expect(quoted.en('x'.repeat(500))).toBe(`"${'x'.repeat(40)}…"`);
});

test('joined messages are all read in one language', () => {
  const label = labels({ fr: { no: 'non' }, en: { no: 'no' } });
  expect(joined([YES, label('no')], '/')('fr')).toBe('oui/non');
});

test('a failure can be thrown as an Error in the chosen language', () => {
  expect(valueOrThrow(ok(3), 'fr')).toBe(3);
  expect(() => valueOrThrow(fail(YES), 'fr')).toThrow(new Error('oui'));
});
