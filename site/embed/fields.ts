import { attributeFields, attributeProblems } from '../exercise/attributes';
import { filledIn, type Field, type Problems, type Values } from '../exercise/field';
import { MARKING_FIELDS, markingProblems } from '../exercise/marking-fields';
import { exerciseTexts, GAME_LANGUAGES } from '../exercise/texts';
import type { Tag } from '../shared/games';
import { texts } from './texts';

const TITLE: Field = { name: 'title', kind: 'text' };
const LANGUAGE: Field = { name: 'lang', kind: 'choice', choices: Object.keys(GAME_LANGUAGES) };
const SCHEME: Field = {
  name: 'scheme',
  kind: 'choice',
  choices: ['light', 'dark', 'device', 'page'],
  default: 'light',
};

const COLOURS: Record<Tag, string[]> = {
  'fifteen-puzzle': ['--tile-color', '--tile-text-color', '--tray-color', '--applet-accent'],
  'spider-marne': ['--felt-color', '--card-back-color', '--applet-accent'],
};

export const colourFields = (tag: Tag): Field[] =>
  COLOURS[tag].map((name) => ({ name, kind: 'colour' }));

const EXERCISE_ATTRIBUTES = ['locked', 'without-hints', 'storage-key'];

/** These mean something only in a form of the teacher's own page. */
export const FORM_ATTRIBUTES = ['name', 'required', 'disabled'];

/** The form's groups. An attribute that nothing here names goes with the look. */
export function groupsOf(tag: Tag): Record<'game' | 'exercise' | 'look' | 'form', Field[]> {
  const attributes = attributeFields(tag);
  const named = (names: string[]): Field[] =>
    names.flatMap((name) => attributes.filter((field) => field.name === name));
  const game = attributes.filter(({ name, choosesGame }) => choosesGame || name === 'image');
  const [exercise, form] = [named(EXERCISE_ATTRIBUTES), named(FORM_ATTRIBUTES)];
  const others = attributes.filter((field) => ![...game, ...exercise, ...form].includes(field));
  return {
    game: byKind(game),
    exercise: [TITLE, ...MARKING_FIELDS[tag], ...exercise],
    look: byKind([LANGUAGE, SCHEME, ...others, ...colourFields(tag)]),
    form,
  };
}

/** Short fields come first, where they pair up. */
function byKind(fields: Field[]): Field[] {
  const order = [
    'choice',
    'integer',
    'length',
    'colour',
    'flag',
    'date',
    'notation',
    'url',
    'text',
  ];
  return fields.toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
}

export const fieldsOf = (tag: Tag): Field[] => Object.values(groupsOf(tag)).flat();

export function problemsOf(tag: Tag, values: Values): Problems {
  const filled = filledIn(values, fieldsOf(tag));
  const problems = new Map([...attributeProblems(tag, filled), ...markingProblems(tag, filled)]);
  for (const { name, kind, choices } of [
    LANGUAGE,
    SCHEME,
    ...MARKING_FIELDS[tag],
    ...colourFields(tag),
  ]) {
    const text = filled[name];
    if (text === undefined) continue;
    if (choices && !choices.includes(text)) problems.set(name, () => exerciseTexts().badChoice);
    if (kind === 'colour' && !CSS.supports('color', text))
      problems.set(name, () => texts().badColour);
  }
  return problems;
}
