import { KING } from '../cards';
import { PILE_COUNT } from '../position';
import { Appraiser } from './appraiser';
import { Heap } from './heap';
import type { Sight } from './sight';
import { HASH_MASK, hashOf, isEmptyPile, type Stack } from './stack';
import { burialsFrom, buries, movesFrom, touches, type Splitting, type Step } from './step';

export interface Plan {
  readonly steps: readonly Step[];
  readonly value: number;
}

export interface Aim {
  /** Whether the plan must end with no pile empty, or else turn up a card or complete a run. */
  readonly deals: boolean;
  readonly splitting: Splitting;
  readonly emptyPileHandicap: number;
}

interface Node {
  readonly parent: Node | null;
  readonly step: Step | null;
  readonly piles: readonly Stack[];
  readonly hash: number;
  readonly cost: number;
  readonly cards: number;
  readonly turnedUp: boolean;
  readonly advanced: boolean;
  score: number;
}

/** A best-first search over the visible cards. */
export class Planner {
  positions = 0;
  private readonly appraiser = new Appraiser();
  private readonly open = new Heap<Node>();
  private readonly seen: Set<number>;
  private best: Node | null = null;
  private bestValue = -Infinity;

  constructor(
    private readonly sight: Sight,
    private readonly aim: Aim,
  ) {
    this.seen = new Set(sight.met.map((table) => hashOf(this.appraiser.stacksOf(table))));
    const piles = this.appraiser.stacksOf(sight.piles);
    const cards = sight.piles.reduce((sum, pile) => sum + pile.hidden + pile.cards.length, 0);
    const start = { parent: null, step: null, cost: 0, turnedUp: false, advanced: false };
    this.add({ ...start, piles, cards, hash: hashOf(piles), score: 0 });
  }

  /** Searches until `limit` positions are examined, and says whether any are left. */
  searchUpTo(limit: number): boolean {
    while (this.positions < limit) {
      const node = this.open.pop();
      if (!node) return false;
      const steps = movesFrom(node.piles, this.aim.splitting, this.appraiser);
      if (this.sight.canBury && !this.aim.deals && !node.turnedUp) {
        steps.push(...burialsFrom(node.piles, this.appraiser));
      }
      for (const step of steps) this.follow(node, step);
    }
    return true;
  }

  get plan(): Plan | null {
    const steps: Step[] = [];
    for (let node = this.best; node?.step; node = node.parent) steps.unshift(node.step);
    return this.best && { steps, value: this.bestValue };
  }

  private follow(parent: Node, step: Step): void {
    const { from, to } = step;
    const last = parent.step;
    const strict = this.aim.splitting === 'to-lengthen';
    if (strict && last?.isMeans && !touches(last, from) && !touches(last, to)) return;
    const cards = parent.cards - (step.completes ? KING : 0);
    if (cards < PILE_COUNT && step.completes && this.sight.dealsLeft > 0) return;
    const piles = parent.piles.slice();
    piles[from] = step.left;
    piles[to] = step.made;
    const hash = hashOf(piles) & HASH_MASK;
    if (this.seen.has(hash)) return;
    const cost = parent.cost + (buries(step) ? 300 : 8);
    const turnedUp = parent.turnedUp || step.turnsUp;
    const advanced = parent.advanced || step.turnsUp || step.completes;
    this.add({ parent, step, piles, hash, cost, cards, turnedUp, advanced, score: 0 });
  }

  private add(node: Node): void {
    this.positions++;
    this.seen.add(node.hash);
    const value = this.appraiser.valueOf(node.piles) - node.cost;
    const empty = node.piles.filter(isEmptyPile).length;
    if ((this.aim.deals ? empty === 0 : node.advanced) && value > this.bestValue) {
      this.best = node;
      this.bestValue = value;
    }
    node.score = value - empty * this.aim.emptyPileHandicap;
    this.open.push(node);
  }
}
