import type { Work } from '../../game/search';
import { KING, SUITS, type Face } from '../cards';
import { RUN_COUNT } from '../position';
import { sourceOf } from '../search/moves';
import { ADVANCE } from './aims';
import { chanceOf } from './appraiser';
import { COMPLETING, DEALING, Planner, type Plan } from './planner';
import type { Sight } from './sight';

/** How many of the best plans are compared, and how far behind the first they may be. */
const RIVALS = 3;
const MARGIN = 300;
/** How many of the unseen cards are tried, spread evenly over them. */
const GUESSES = 20;
/** With the stock gone, what it costs to find no way on. */
const STUCK_COST = 1500;

/**
 * A plan takes the card that it turns up for one that fits nowhere. This tries the cards that it
 * could be, with a search of `effort` positions after each, and puts the most hopeful plan first.
 */
export function* withForesight(plans: Plan[], sight: Sight, effort: number): Work<Plan[]> {
  const rivals = plans
    .filter(({ idea }) => idea !== COMPLETING && idea !== DEALING)
    .filter(({ value }) => value > plans[0].value - MARGIN)
    .slice(0, RIVALS);
  if (effort === 0 || rivals.length < 2 || rivals[0] !== plans[0]) return plans;
  const unseen = unseenCards(sight);
  const count = Math.min(GUESSES, unseen.length);
  const hopes = rivals.map(() => 0);
  for (let guess = 0; guess < count; guess++) {
    const card = unseen[Math.floor(((guess + 0.5) * unseen.length) / count)];
    for (const [index, plan] of rivals.entries()) {
      hopes[index] += chanceOf(yield* valueIfTurnedUp(card, plan, effort));
    }
  }
  return [...new Set([rivals[hopes.indexOf(Math.max(...hopes))], ...plans])];
}

/** The cards that are neither face up nor put away, by rank. Anyone at the table can count them. */
export function unseenCards({ suits, piles, completed }: Sight): Face[] {
  const faceUp = piles.flatMap(({ cards }) => cards);
  // A layout may use any suits. One that has yet to show is as good as another.
  const inPlay = [...new Set([...faceUp.map(({ suit }) => suit), ...completed, ...SUITS])].slice(
    0,
    suits,
  );
  const unseen: Face[] = [];
  for (let rank = 1; rank <= KING; rank++) {
    for (const suit of inPlay) {
      const seen = faceUp.filter((card) => card.rank === rank && card.suit === suit).length;
      const gone = completed.filter((other) => other === suit).length;
      for (let left = RUN_COUNT / suits - seen - gone; left > 0; left--)
        unseen.push({ rank, suit });
    }
  }
  return unseen;
}

function* valueIfTurnedUp({ suit, rank }: Face, plan: Plan, effort: number): Work<number> {
  const { route, sequel, setting } = plan;
  const end = route[route.length - 1];
  const pile = sourceOf(end.step);
  const piles = [...end.piles];
  piles[pile] = setting.appraiser.stacker.covered(piles[pile].beneath, SUITS.indexOf(suit), rank);
  const planner = new Planner({ ...setting, start: { ...end, piles }, met: [] }, ADVANCE, effort);
  const next = yield* planner.search(sequel);
  return planner.bestValue - (setting.sight.dealsLeft === 0 && next.length === 0 ? STUCK_COST : 0);
}
