import type { Action } from '../moves';
import { DEAL, fillingMove, movesAndBurialsOf, movesOf, type MoveFilter } from './actions';
import { workLeft } from './cost';
import {
  childOf,
  isDoomed,
  isWin,
  stockLeft,
  type SearchNode,
  type Quest,
  type Slices,
} from './node';
import { SeenTable } from './seen';
import { Shortlist } from './shortlist';
import { EMPTY } from './stack';

export interface BeamPlan {
  /** The number of positions kept after each move. */
  readonly width: number;
  /** What a move made weighs against the work left: more gives shorter wins, but fewer. */
  readonly moveCost: number;
  /** The number of moves without progress after which a stage ends. */
  readonly patience: number;
  readonly isWanted: MoveFilter;
}

const POSITIONS_PER_SLICE = 3000;
const SEEN_SLOTS_PER_WIDTH = 256;

/**
 * A beam search in stages, one for each number of deals left. A deal makes any position look
 * worse, so positions only ever compete with others of their own stage. A beam searches once.
 */
export class Beam {
  private readonly seen: SeenTable;
  /** For positions on their way to a deal, when it matters which pile is where. */
  private readonly seenInOrder: SeenTable;
  /** The best positions of the stage that have an empty pile to fill before they can deal. */
  private readonly unfilled: Shortlist<SearchNode>;
  /** The best positions just after the deal, which open the next stage. */
  private readonly dealt: Shortlist<SearchNode>;
  private win: SearchNode | null = null;
  private examined = 0;

  constructor(
    private readonly quest: Quest,
    private readonly plan: BeamPlan,
  ) {
    const slots = plan.width * SEEN_SLOTS_PER_WIDTH;
    this.seen = new SeenTable(slots, 'any-order');
    this.seenInOrder = new SeenTable(slots, 'in-order');
    this.unfilled = new Shortlist(plan.width);
    this.dealt = new Shortlist(2 * plan.width);
  }

  /** A win that follows from `root`, or `null`, which proves nothing. */
  *search(root: SearchNode): Slices<SearchNode | null> {
    let openings = [root];
    while (openings.length > 0 && !this.win) {
      yield* this.explore(openings);
      yield* this.fillEmptyPiles();
      openings = this.dealt.drain();
    }
    yield this.endSlice();
    return this.win;
  }

  /** Plays on, a move at a time, while that finds better positions. Any of them may deal. */
  private *explore(openings: SearchNode[]): Slices<void> {
    const { width, isWanted } = this.plan;
    const mustDeal = stockLeft(openings[0], this.quest) > 0;
    // A stage cut short leaves work for the next, but the last one must finish.
    const patience = this.plan.patience * (mustDeal ? 1 : 2);
    const next = new Shortlist<SearchNode>(width);
    let record = Infinity;
    let idle = 0;
    for (let layer = openings; layer.length > 0 && idle++ < patience; layer = next.drain()) {
      for (const node of layer) {
        const work = workLeft(node);
        if (work < record) [record, idle] = [work, 0];
        if (mustDeal) this.offerDeal(node);
        this.expand(node, movesAndBurialsOf(node, isWanted), next, this.seen);
        if (this.win) return;
        if (this.examined >= POSITIONS_PER_SLICE) yield this.endSlice();
      }
    }
  }

  /** Filling a pile always looks like a step back, so it gets a beam of its own. */
  private *fillEmptyPiles(): Slices<void> {
    const next = new Shortlist<SearchNode>(2 * this.plan.width);
    for (let layer = this.unfilled.drain(); layer.length > 0; layer = this.unfilled.drain()) {
      for (const node of layer) {
        this.expand(node, movesOf(node, fillingMove), next, this.seenInOrder);
        if (this.examined >= POSITIONS_PER_SLICE) yield this.endSlice();
      }
      for (const node of next.drain()) {
        this.offerDeal(node);
        if (this.examined >= POSITIONS_PER_SLICE) yield this.endSlice();
      }
    }
  }

  private offerDeal(node: SearchNode): void {
    if (node.piles.includes(EMPTY)) this.unfilled.add(node, this.costOf(node));
    else this.expand(node, [DEAL], this.dealt, this.seenInOrder);
  }

  private expand(
    node: SearchNode,
    actions: Action[],
    next: Shortlist<SearchNode>,
    seen: SeenTable,
  ): void {
    this.examined += actions.length;
    for (const action of actions) {
      const child = childOf(node, action, this.quest);
      if (isDoomed(child, this.quest)) continue;
      if (isWin(child)) this.win ??= child;
      const cost = this.costOf(child);
      if (next.admits(cost) && seen.add(child)) next.add(child, cost);
    }
  }

  private costOf(node: SearchNode): number {
    return workLeft(node) + this.plan.moveCost * node.moves;
  }

  private endSlice(): number {
    const { examined } = this;
    this.examined = 0;
    return examined;
  }
}
