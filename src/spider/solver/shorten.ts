import type { Work } from '../../game/search';
import { DEAL, directMove } from '../search/moves';
import { Beam, type BeamPlan } from './beam';
import { childOf, lineTo, type SearchNode, type Quest } from './node';

/** Beams ever more sparing of moves, and ever less likely to win. */
const THRIFTY_PLANS = [105, 150].map((moveCost): BeamPlan => ({
  width: 100,
  moveCost,
  patience: 5,
  isWanted: directMove,
}));

/** A win of no more moves than the one given. */
export function* shorten(win: SearchNode, quest: Quest): Work<SearchNode> {
  let best = win;
  for (const plan of THRIFTY_PLANS) best = yield* withShorterEnding(best, quest, plan);
  return best;
}

/** Plays the game again from its start or, failing that, from as early a deal as will do. */
function* withShorterEnding(win: SearchNode, quest: Quest, plan: BeamPlan): Work<SearchNode> {
  for (const opening of stageOpenings(win, quest)) {
    const other = yield* new Beam(quest, plan).search(opening);
    if (other && other.moves < win.moves) return other;
  }
  return win;
}

function stageOpenings(win: SearchNode, quest: Quest): SearchNode[] {
  let node = quest.root;
  const openings = [node];
  for (const step of lineTo(win).slice(0, -1)) {
    node = childOf(node, step, quest);
    if (step === DEAL) openings.push(node);
  }
  return openings;
}
