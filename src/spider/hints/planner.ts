import { KING } from '../cards';
import { PILE_COUNT, RUN_COUNT } from '../position';
import { Appraiser, type Outcome } from './appraiser';
import { Heap } from './heap';
import { Novelty } from './novelty';
import { completedRuns, type Sight } from './sight';
import { NO_RANK, countEmpty, hashOf } from './stack';
import { burialsIn, buries, movesIn, sharePile, type Splitting, type Step } from './step';

// All in log-odds of winning, like the appraiser's values.
const WIN = 100;
/** Moves cost more before a card turns up than after, so that a plan turns it up early. */
const MOVE_COST = 0.008;
const LATER_MOVE_COST = 0.004;
/** Handicaps only put a position later in the search: one that is not novel, */
const STALE_HANDICAP = 2;
/** and one whose last two moves have no pile in common. */
const UNRELATED_HANDICAP = 0.1;

export interface Aim {
  /** Whether a plan ends with no pile empty, or else turns up a card or completes a run. */
  readonly deals: boolean;
  readonly splitting: Splitting;
  /** Holds back positions with an empty pile, or the search would be too slow to make use of it. */
  readonly emptyHandicap: number;
}

export interface Plan {
  readonly deals: boolean;
  readonly steps: readonly Step[];
  /** The value of its outcome, less the cost of its moves. */
  readonly value: number;
}

interface Node extends Outcome {
  readonly parent: Node | null;
  readonly step: Step | null;
  readonly cost: number;
  readonly turnedUp: boolean;
}

/**
 * A best-first search over the visible cards. It goes on past a card that turns up, taking it for
 * one that fits nowhere, so a plan is sure to be possible whatever that card proves to be.
 */
export class Planner {
  positions = 0;
  private readonly appraiser: Appraiser;
  private readonly start: Node;
  private readonly seen: Set<number>;
  private readonly open = new Heap<Node>();
  private readonly novelty = new Novelty();
  private best: Node | null = null;
  private bestValue = -Infinity;

  constructor(
    private readonly sight: Sight,
    private readonly aim: Aim,
  ) {
    const appraiser = new Appraiser(sight, aim.deals);
    this.appraiser = appraiser;
    this.seen = new Set(sight.met.map((table) => hashOf(appraiser.stacksOf(table))));
    this.start = {
      piles: appraiser.stacksOf(sight.piles),
      completed: completedRuns(sight),
      buried: NO_RANK,
      parent: null,
      step: null,
      cost: 0,
      turnedUp: false,
    };
    this.seen.add(hashOf(this.start.piles));
    this.add(this.start);
  }

  /** Searches until `limit` positions are examined, and says whether it could go on. */
  searchUpTo(limit: number): boolean {
    while (this.positions < limit) {
      const node = this.open.pop();
      if (!node || node.completed === RUN_COUNT) return false;
      this.expand(node);
    }
    return true;
  }

  /** The best plan so far. */
  plan(): Plan | null {
    const steps: Step[] = [];
    for (let node = this.best; node?.step; node = node.parent) steps.unshift(node.step);
    return this.best && { deals: this.aim.deals, steps, value: this.bestValue };
  }

  private expand(node: Node): void {
    const { sight, aim, appraiser } = this;
    // A run is parked for the sake of the next move, so any other move could have come first.
    const near = aim.splitting === 'to-lengthen' && node.step?.parks ? node.step : null;
    const steps = movesIn(node.piles, aim.splitting, near, appraiser);
    if (sight.canBury && !node.turnedUp) steps.push(...burialsIn(node.piles, appraiser));
    for (const step of steps) {
      const isTrap = step.completes && strandsStock(node.completed + 1, sight.dealsLeft);
      if (!isTrap && !(aim.deals && step.turnsUp)) this.follow(node, step);
    }
  }

  private follow(parent: Node, step: Step): void {
    const piles = parent.piles.slice();
    piles[step.from] = step.left;
    piles[step.to] = step.made;
    const hash = hashOf(piles);
    if (this.seen.has(hash)) return;
    this.seen.add(hash);
    this.add({
      piles,
      completed: parent.completed + Number(step.completes),
      buried: buries(step) ? parent.piles[step.from].high : parent.buried,
      parent,
      step,
      cost: parent.cost + (parent.turnedUp ? LATER_MOVE_COST : MOVE_COST),
      turnedUp: parent.turnedUp || step.turnsUp,
    });
  }

  private add(node: Node): void {
    const { piles, completed, parent, step } = node;
    const value = (completed === RUN_COUNT ? WIN : this.appraiser.valueOf(node)) - node.cost;
    const empty = countEmpty(piles);
    const advances = node.turnedUp || completed > this.start.completed;
    if ((this.aim.deals ? empty === 0 : advances) && value > this.bestValue) {
      this.best = node;
      this.bestValue = value;
    }
    let priority = value - empty * this.aim.emptyHandicap;
    if (step && !this.novelty.note(step, empty, priority)) priority -= STALE_HANDICAP;
    if (step && parent?.step && !sharePile(parent.step, step)) priority -= UNRELATED_HANDICAP;
    this.open.push(node, priority);
    this.positions++;
  }
}

/** With fewer than ten cards on the table the piles can never all be filled for a deal. */
export function strandsStock(completed: number, dealsLeft: number): boolean {
  const onTable = (RUN_COUNT - completed) * KING - dealsLeft * PILE_COUNT;
  return dealsLeft > 0 && onTable < PILE_COUNT;
}
