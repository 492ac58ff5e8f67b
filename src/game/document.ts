import * as v from 'valibot';
import { fail, ok, type Result } from './result';
import { checkShape } from './schema';
import { admitText } from './text';
import { quoted, wording, type Message } from './wording';

type Problem =
  | { kind: 'not-json' }
  | { kind: 'other-game'; found: string; expected: string }
  | { kind: 'newer-version'; found: number; known: number };

const explain = wording<Problem>({
  fr: {
    'not-json': () => 'Le texte n’est pas du JSON complet et valide.',
    'other-game': ({ found, expected }) =>
      `Le texte vient du jeu ${quoted.fr(found)}, et non de ${expected}.`,
    'newer-version': ({ found, known }) =>
      `Le texte est au format ${found}, plus récent que le format ${known} de cette version.`,
  },
  en: {
    'not-json': () => 'The text is not complete, valid JSON.',
    'other-game': ({ found, expected }) =>
      `The text comes from the game ${quoted.en(found)}, not from ${expected}.`,
    'newer-version': ({ found, known }) =>
      `The text has format version ${found}, newer than the version ${known} that this release reads.`,
  },
});

const header = v.object({
  game: v.string(),
  version: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
});

export type Header = v.InferOutput<typeof header>;

/** Reads a JSON document that names its game and its format version, as saves and records do. */
export function readDocument<Schema extends v.GenericSchema>(
  text: unknown,
  expected: Header,
  schema: Schema,
): Result<v.InferOutput<Schema>, Message> {
  const admitted = admitText(text);
  if (!admitted.ok) return admitted;
  const json = parseJson(admitted.value);
  if (!json.ok) return json;

  const found = checkShape(header, json.value);
  if (!found.ok) return found;
  const { game, version } = found.value;
  if (game.trim().toLowerCase() !== expected.game) {
    return fail(explain({ kind: 'other-game', found: game, expected: expected.game }));
  }
  if (version > expected.version) {
    return fail(explain({ kind: 'newer-version', found: version, known: expected.version }));
  }
  return checkShape(schema, json.value);
}

function parseJson(text: string): Result<unknown, Message> {
  try {
    return ok(JSON.parse(text));
  } catch {
    return fail(explain({ kind: 'not-json' }));
  }
}
