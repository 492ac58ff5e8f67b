import { pastedSource, sourcesIn } from '../../../site/check/sources';
import { submissionsIn } from '../../../site/check/submissions';

/** Its shortest solution is `L L`. */
export const BOARD = '1 2 3/4 5 6/0 7 8';

/** A Fifteen result, as the games write it. */
export function resultOf(moves, { board = BOARD, ...fields } = {}) {
  const game = { game: 'fifteen-puzzle', version: 1, start: { board, moveCount: 0 } };
  return JSON.stringify({ ...game, moves, redo: '', elapsed: 61_500, assisted: false, ...fields });
}

export const REFUSAL = { fr: 'refusé', en: 'refused' };

/** The submissions in some files and pasted texts. */
export async function submissionsOf(...inputs) {
  const submissions = [];
  for (const input of inputs) {
    const sources = typeof input === 'string' ? [pastedSource(input)] : await sourcesIn(input);
    for (const source of sources) {
      for await (const { submission } of submissionsIn(source, async () => REFUSAL)) {
        submissions.push(submission);
      }
    }
  }
  return submissions;
}
