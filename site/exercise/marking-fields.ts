import { BONUS_POINTS, RUN_POINTS } from '../../src/spider/score';
import { RUN_COUNT } from '../../src/spider/position';
import type { Tag } from '../shared/games';
import { filledIn, type Field, type Problems, type Values } from './field';
import type { Marking } from './marks';
import { exerciseTexts } from './texts';

const HIGHEST_SCORE = RUN_COUNT * RUN_POINTS + BONUS_POINTS;

/** How the teacher asks for something other than 100 for a win. */
export const MARKING_FIELDS: Record<Tag, readonly Field[]> = {
  'fifteen-puzzle': [
    { name: 'mark', kind: 'choice', choices: ['win', 'shortest'], default: 'win' },
  ],
  'spider-marne': [{ name: 'target-score', kind: 'integer' }],
};

export function markingProblems(tag: Tag, values: Values): Problems {
  const target = filledIn(values, MARKING_FIELDS[tag])['target-score'];
  const isFit = target === undefined || (/^[1-9]\d*$/.test(target) && +target <= HIGHEST_SCORE);
  return new Map(isFit ? [] : [['target-score', () => exerciseTexts().badTarget(HIGHEST_SCORE)]]);
}

export const needsShortest = (tag: Tag, values: Values): boolean =>
  filledIn(values, MARKING_FIELDS[tag]).mark === 'shortest';

/** Gives nothing if the marking needs the length of the shortest solution, and lacks it. */
export function markingOf(tag: Tag, values: Values, shortest?: number): Marking | undefined {
  if (needsShortest(tag, values))
    return shortest ? { by: 'shortest', target: shortest } : undefined;
  const target = filledIn(values, MARKING_FIELDS[tag])['target-score'];
  return target ? { by: 'score', target: Number(target) } : { by: 'win' };
}
