import { valueOrThrow } from '../../src/game/explain';
import { fail, ok } from '../../src/game/result';
import { explain } from '../support/results';

test('a quotation is one short line, in the marks of its language', () => {
  expect(explain({ kind: 'bad-suit', token: 'a\nb' })('fr')).toMatch(/^« a b » /);
  expect(explain({ kind: 'bad-suit', token: 'x'.repeat(500) })('en')).toMatch(
    `"${'x'.repeat(40)}…" is`,
  );
});

test('a failure is thrown in the chosen language, with the code of its first cause', () => {
  const failure = fail({ kind: 'in-field', field: 'moves', cause: { kind: 'too-low' } });
  expect(valueOrThrow(ok(3), explain, 'fr')).toBe(3);
  expect(() => valueOrThrow(failure, explain, 'fr')).toThrow(
    expect.objectContaining({ message: '[moves] On est déjà en bas.', code: 'too-low' }),
  );
});
