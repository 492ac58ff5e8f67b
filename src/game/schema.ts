import * as v from 'valibot';
import { fail, ok, type Result } from './result';
import { wording, type Message } from './wording';

export const wholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const explain = wording<{ kind: 'bad-field'; path: string } | { kind: 'not-an-object' }>({
  fr: {
    'bad-field': ({ path }) => `Le champ « ${path} » manque ou n’a pas la bonne forme.`,
    'not-an-object': () => 'Il faut un objet JSON.',
  },
  en: {
    'bad-field': ({ path }) => `The field "${path}" is missing or has the wrong form.`,
    'not-an-object': () => 'A JSON object is needed.',
  },
});

/** Checks the shape of a JSON value, and names the first field that is wrong. */
export function checkShape<Schema extends v.GenericSchema>(
  schema: Schema,
  json: unknown,
): Result<v.InferOutput<Schema>, Message> {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return ok(result.output);
  const path = v.getDotPath(result.issues[0]);
  return fail(explain(path === null ? { kind: 'not-an-object' } : { kind: 'bad-field', path }));
}
