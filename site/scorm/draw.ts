import { FIXING_ATTRIBUTES } from '../exercise/fixed-game';
import type { Tag } from '../shared/games';

const DRAWN_ATTRIBUTES = { 'fifteen-puzzle': 'seed', 'spider-marne': 'deal' };
const HIGHEST_DRAW = 2 ** 31 - 1;

/**
 * Fixes the student's game where the exercise leaves it to chance or to the day, so that it is the
 * same at each visit. Gives the seed, deal or day, to be kept for the next.
 */
export function fixGame(game: Element, earlierDraw: string): string {
  const isFixed = FIXING_ATTRIBUTES.some((name) => game.getAttribute(name));
  if (isFixed) return '';
  const isDaily = game.hasAttribute('daily');
  const isOfThisKind = earlierDraw !== '' && earlierDraw.includes('-') === isDaily;
  const fresh = isDaily ? today() : String(1 + Math.floor(Math.random() * HIGHEST_DRAW));
  const draw = isOfThisKind ? earlierDraw : fresh;
  game.setAttribute(isDaily ? 'daily' : DRAWN_ATTRIBUTES[game.localName as Tag], draw);
  return draw;
}

/** By the student's calendar, as `2027-01-31`. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
