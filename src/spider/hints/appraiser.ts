import { ACE, KING, SUITS } from '../cards';
import { censusOf, type Census } from './census';
import { RUN_FEATURES, type Measure, type RunFeature, type TableFeature } from './features';
import type { SeenTable, Sight } from './sight';
import { NO_RANK, codeOf, countEmpty, mix, type Run, type Stack } from './stack';
import { stageOf, weigh, type Stage } from './stage';
import { WEIGHTS } from './weights';

/** A position that a plan reaches. */
export interface Outcome {
  readonly piles: readonly Stack[];
  /** All the runs put away, the earlier ones included. */
  readonly completed: number;
  /** The rank of the card that the plan buries, or `NO_RANK`. */
  readonly buried: number;
}

/** What laying a run does to the value of a pile. */
interface Effect {
  readonly worth: number;
  readonly promise: number;
  /** The share of the promise beneath it that is left, from 0 to 1. */
  readonly openness: number;
}

const UNKNOWN_CARD: Run = { suit: 0, high: NO_RANK, low: NO_RANK };
const MEASURES = Object.entries(RUN_FEATURES) as [RunFeature, Measure][];

/** Builds the stacks of one search, and values its positions as the log-odds of winning. */
export class Appraiser {
  private readonly census: Census;
  private readonly stage: Stage;
  private readonly table: Record<TableFeature, number>;
  private readonly effects = new Map<number, Effect>();

  constructor(
    private readonly sight: Sight,
    beforeDeal: boolean,
  ) {
    this.census = censusOf(sight.piles);
    this.stage = stageOf(sight.dealsLeft, beforeDeal);
    this.table = Object.fromEntries(
      Object.entries(WEIGHTS.table).map(([name, weight]) => [name, weigh(weight, this.stage)]),
    ) as Record<TableFeature, number>;
  }

  stacksOf(table: SeenTable): Stack[] {
    return table.map(({ hidden, cards }, pile) =>
      cards.reduce(
        (stack, { suit, rank }) =>
          this.lay({ suit: SUITS.indexOf(suit), high: rank, low: rank }, stack),
        this.base(pile, hidden),
      ),
    );
  }

  /** A pile with a card of unknown face on top of `hidden` others. */
  turnedUp(pile: number, hidden: number): Stack {
    return this.lay(UNKNOWN_CARD, this.base(pile, hidden));
  }

  /** A run joins the one beneath if it continues it, and leaves at once if it is complete. */
  lay(run: Run, onto: Stack): Stack {
    const { suit, high, low } = run;
    if (onto.below && onto.suit === suit && onto.low === high + 1) {
      return this.lay({ suit, high: onto.high, low }, onto.below);
    }
    if (high === KING && low === ACE) return onto;
    const effect = this.effectOf(run, onto);
    return {
      suit,
      high,
      low,
      below: onto,
      hidden: onto.hidden,
      hash: mix(onto.hash, codeOf(run)),
      worth: onto.worth + effect.worth,
      promise: onto.promise * effect.openness + effect.promise,
    };
  }

  valueOf({ piles, completed, buried }: Outcome): number {
    const { table, census } = this;
    let value = table.constant + table.completedRun * completed;
    let ranksOnTop = 0;
    for (const { worth, promise, low } of piles) {
      value += worth + promise;
      if (low <= ACE || ranksOnTop & (1 << low)) continue;
      ranksOnTop |= 1 << low;
      value += table.landing + table.likelyLanding * (census.meanOfRank - census.ofRank[low - 1]);
    }
    const empty = countEmpty(piles);
    if (empty >= 1) value += table.oneEmpty;
    if (empty >= 2) value += table.twoEmpty;
    if (this.sight.canBury && buried === NO_RANK) value += table.canBury;
    if (buried === KING) value += table.buriesKing;
    return value;
  }

  private base(pile: number, hidden: number): Stack {
    const { base } = WEIGHTS;
    // A layout may hide more cards than a deal does.
    const { worth, promise } = base[Math.min(hidden, base.length - 1)];
    return {
      suit: 0,
      high: NO_RANK,
      low: NO_RANK,
      below: null,
      hidden,
      hash: mix(hidden > 0 ? pile + 1 : 0, (hidden + 1) << 4),
      worth: weigh(worth, this.stage),
      promise: weigh(promise, this.stage),
    };
  }

  /** Remembered, since the features see only the run and the card that it lies on. */
  private effectOf(run: Run, onto: Stack): Effect {
    const key = (codeOf(run) << 5) | (onto.low << 1) | Number(onto.hidden > 0);
    let effect = this.effects.get(key);
    if (!effect) this.effects.set(key, (effect = this.measure(run, onto)));
    return effect;
  }

  private measure(run: Run, onto: Stack): Effect {
    let worth = 0;
    let promise = 0;
    let openness = 0;
    for (const [feature, measure] of MEASURES) {
      const amount = Number(measure(run, onto, this.census));
      if (amount === 0) continue;
      const weights = WEIGHTS.run[feature];
      worth += amount * weigh(weights.worth, this.stage);
      promise += amount * weigh(weights.promise, this.stage);
      openness += amount * weigh(weights.openness, this.stage);
    }
    return { worth, promise, openness: 1 / (1 + Math.exp(-openness)) };
  }
}
