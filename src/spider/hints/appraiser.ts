import { EMPTY, Stacker, liesOnFaceDown, type Stack } from '../search/stack';
import { censusOf, type Census } from './census';
import {
  measureRun,
  valueOfTable,
  type Outcome,
  type RunFeature,
  type TableFeature,
} from './features';
import type { Sight } from './sight';
import { stageOf, weigh, type Stage, type Weight } from './stage';

/** In thousandths of the log-odds of winning, like every value in the hints. */
export interface Weights {
  /**
   * What each feature of a run adds to its pile's score and promise, and how open it leaves the
   * promise beneath. In the order of `measureRun`.
   */
  readonly run: Record<RunFeature, [score: Weight, promise: Weight, openness: Weight]>;
  /** What a pile starts from, by its number of face-down cards. */
  readonly base: [score: Weight, promise: Weight][];
  readonly table: Record<TableFeature, Weight>;
}

const STACKS_REMEMBERED = 4096;

/** Scores the stacks of one search, and values its positions. */
export class Appraiser {
  readonly stacker = new Stacker((pile) => this.score(pile), STACKS_REMEMBERED);
  readonly census: Census;
  readonly stage: Stage;
  /** The weights at this stage. */
  readonly run: number[][];
  readonly base: number[][];
  readonly table: Record<TableFeature, number>;

  constructor(sight: Sight, beforeDeal: boolean, { run, base, table }: Weights) {
    const stage = (this.stage = stageOf(sight, beforeDeal));
    const weighAll = (weights: Weight[]): number[] => weights.map((each) => weigh(each, stage));
    this.census = censusOf(sight.piles);
    this.run = Object.values(run).map(weighAll);
    this.base = base.map(weighAll);
    this.table = Object.fromEntries(
      Object.entries(table).map(([name, weight]) => [name, weigh(weight, stage)]),
    ) as Record<TableFeature, number>;
  }

  valueOf(outcome: Outcome): number {
    const [floorScore, floorPromise] = this.base[0];
    let value = valueOfTable(outcome, this.census, this.table);
    for (const pile of outcome.piles) {
      value += pile === EMPTY ? floorScore + floorPromise : pile.score + pile.promise;
    }
    return value | 0;
  }

  private score(pile: Stack): void {
    const features = measureRun(pile, this.census);
    let score = 0;
    let promise = 0;
    let openness = 0;
    let index = 0;
    for (const name in features) {
      const amount = features[name as RunFeature];
      const weights = this.run[index++];
      if (amount === 0) continue;
      score += amount * weights[0];
      promise += amount * weights[1];
      openness += amount * weights[2];
    }
    const { beneath } = pile;
    // A layout may hide more cards than a deal does.
    const base = this.base[Math.min(pile.hidden, this.base.length - 1)];
    const isFirst = beneath === EMPTY || liesOnFaceDown(pile);
    pile.score = (score + (isFirst ? base[0] : beneath.score)) | 0;
    pile.promise = (promise + (isFirst ? base[1] : beneath.promise) * chanceOf(openness)) | 0;
  }
}

/** The probability for a value. */
export function chanceOf(value: number): number {
  return 1 / (1 + Math.exp(-value / 1000));
}
