import type { Work } from '../../game/search';
import { bonusStillPossible } from '../score';
import { DEAL, directMove } from '../search/moves';
import { Beam, type BeamPlan } from '../solver/beam';
import { childOf, lineTo, questOf } from '../solver/node';
import type { Route } from './route';
import type { Sight } from './sight';

const PLAN: BeamPlan = { width: 60, moveCost: 60, patience: 6, isWanted: directMove };

/** Once every card is in sight the solver is fair. Gives the way to the first run of its win. */
export function* routeToWin(sight: Sight): Work<Route | undefined> {
  if (sight.dealsLeft > 0 || sight.piles.some(({ hidden }) => hidden > 0)) return undefined;
  const piles = sight.piles.map(({ cards }) => ({ hidden: [], cards }));
  const start = { ...sight, piles, stock: [], buried: null };
  for (const needsBonus of new Set([bonusStillPossible(sight), false])) {
    const quest = questOf(start, needsBonus);
    const win = yield* new Beam(quest, PLAN).search(quest.root);
    if (!win) continue;
    let node = quest.root;
    const route = [{ ...node, step: DEAL }];
    for (const step of lineTo(win)) {
      if (node.completed !== quest.root.completed) break;
      node = childOf(node, step, quest);
      route.push({ ...node, step });
    }
    return route;
  }
  return undefined;
}
