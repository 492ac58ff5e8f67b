import { fail, ok, type Result } from './result';
import type { AnyPosition, Rules } from './rules';
import { admitText } from './text';
import { quoted, wording, type Message } from './wording';

export const MAX_ACTIONS = 200_000;

/** Legal actions, one after another, and where they lead. */
export interface Line<Position, Action> {
  readonly actions: readonly Action[];
  readonly end: Position;
}

type Problem =
  | { kind: 'too-many-actions' }
  | { kind: 'bad-action'; place: number; token: string; reason: Message };

const explain = wording<Problem>({
  fr: {
    'too-many-actions': () => 'Le texte dépasse la limite de 200 000 actions.',
    'bad-action': ({ place, token, reason }) =>
      `Action ${place}, ${quoted.fr(token)} : ${reason('fr')}`,
  },
  en: {
    'too-many-actions': () => 'The text is over the limit of 200,000 actions.',
    'bad-action': ({ place, token, reason }) =>
      `Action ${place}, ${quoted.en(token)}: ${reason('en')}`,
  },
});

/** Reads a text of moves and checks it against the rules, up to the first action that fails. */
export function readLine<Position extends AnyPosition, Action>(
  rules: Rules<Position, Action>,
  start: Position,
  text: unknown,
  limit = MAX_ACTIONS,
): Result<Line<Position, Action>, Message> {
  const admitted = admitText(text);
  if (!admitted.ok) return admitted;
  const tokens = rules.splitActions(admitted.value);
  if (tokens.length > limit) return fail(explain({ kind: 'too-many-actions' }));

  const actions: Action[] = [];
  let end = start;
  for (const token of tokens) {
    const refuse = (reason: Message): Result<never, Message> =>
      fail(explain({ kind: 'bad-action', place: actions.length + 1, token, reason }));
    const action = rules.readAction(token, end);
    if (!action.ok) return refuse(action.reason);
    const next = rules.apply(end, action.value);
    if (!next.ok) return refuse(next.reason);
    actions.push(action.value);
    end = next.value;
  }
  return ok({ actions, end });
}

export function writeLine<Position extends AnyPosition, Action>(
  rules: Rules<Position, Action>,
  actions: readonly Action[],
): string {
  return actions.map((action) => rules.writeAction(action)).join(' ');
}
