import type { Work } from '../../game/search';
import { ACE, KING, SUITS, type Face } from '../cards';
import { RUN_COUNT } from '../position';
import { sourceOf, type Step } from '../search/moves';
import { chanceOf } from './appraiser';
import type { Outcome } from './features';
import { COMPLETING, DEALING, type Plan } from './planner';
import type { Sight } from './sight';

/** How many of the best plans are compared, and how far behind the first they may be. */
const RIVALS = 8;
const MARGIN = 300;
/** A game this likely to be won gains too little from it. */
const SAFE_CHANCE = 0.98;
/** What a move costs, as a share of the hope: just enough to choose the shorter of equal routes. */
const MOVE_SHARE = 0.0005;

/** Finds the plans from a table, the best first, with a line to try before the others. */
type PlanAhead = (table: Outcome, lead: readonly Step[]) => Work<Plan[]>;

/**
 * A plan takes the card that it turns up for one that fits nowhere. This tries the cards that it
 * could be, plans again after each, and puts first the plan with the best mean chance of winning.
 */
export function* withForesight(plans: Plan[], sight: Sight, planAhead: PlanAhead): Work<Plan[]> {
  const rivals = plans
    .filter(({ idea }) => idea !== COMPLETING && idea !== DEALING)
    .filter(({ value }) => value > plans[0].value - MARGIN)
    .slice(0, RIVALS);
  if (rivals.length < 2 || rivals[0] !== plans[0]) return plans;
  if (chanceOf(plans[0].value) > SAFE_CHANCE) return plans;
  const unseen = unseenCards(sight);
  const hopes: number[] = [];
  for (const rival of rivals) {
    let hope = 0;
    for (const { card, copies } of unseen) {
      const next = (yield* planAhead(tableAfter(rival, card), rival.sequel)).at(0);
      // With their costs, a route would gain by making the next plan's moves early.
      if (next) hope += copies * chanceOf(next.value + next.cost);
    }
    hopes.push(hope * (1 - MOVE_SHARE * rival.route.length));
  }
  return [...new Set([rivals[hopes.indexOf(Math.max(...hopes))], ...plans])];
}

/** The cards that are neither face up nor put away. Anyone at the table can count them. */
export function unseenCards({ suits, piles, completed }: Sight): { card: Face; copies: number }[] {
  const faceUp = piles.flatMap(({ cards }) => cards);
  // A layout may use any suits. One that has yet to show is as good as another.
  const likeliest = new Set([...faceUp.map(({ suit }) => suit), ...completed, ...SUITS]);
  const unseen: { card: Face; copies: number }[] = [];
  for (const suit of [...likeliest].slice(0, suits)) {
    const gone = completed.filter((other) => other === suit).length;
    for (let rank = ACE; rank <= KING; rank++) {
      const seen = faceUp.filter((card) => card.rank === rank && card.suit === suit).length;
      const copies = RUN_COUNT / suits - seen - gone;
      if (copies > 0) unseen.push({ card: { rank, suit }, copies });
    }
  }
  return unseen;
}

function tableAfter({ route, setting }: Plan, { suit, rank }: Face): Outcome {
  const end = route[route.length - 1];
  const pile = sourceOf(end.step);
  const piles = [...end.piles];
  piles[pile] = setting.appraiser.stacker.covered(piles[pile].beneath, SUITS.indexOf(suit), rank);
  return { ...end, piles };
}
