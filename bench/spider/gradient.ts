import { chanceOf, type Appraiser, type Weights } from '../../src/spider/hints/appraiser';
import {
  measureRun,
  valueOfTable,
  type Outcome,
  type TableFeature,
} from '../../src/spider/hints/features';
import type { Weight } from '../../src/spider/hints/stage';
import { EMPTY, liesOnFaceDown, type Stack } from '../../src/spider/search/stack';

/** The weights themselves, not copies, in the order that gradients follow. */
export function listOf({ run, base, table }: Weights): Weight[] {
  return [...Object.values(run).flat(), ...base.flat(), ...Object.values(table)];
}

/** How an outcome's value changes with each number in `listOf(weights)`. */
export function gradientOf(outcome: Outcome, appraiser: Appraiser, weights: Weights): number[] {
  const { census, stage, table } = appraiser;
  const run = appraiser.run.map(() => [0, 0, 0]);
  const base = appraiser.base.map(() => [0, 0]);

  /** `share` is how much of the pile's promise reaches the value. */
  function addPile(pile: Stack, share: number): void {
    const floor = Math.min(pile.hidden, base.length - 1);
    for (let top = pile; top !== EMPTY; top = top.beneath) {
      const amounts = Object.values(measureRun(top, census));
      const openness = chanceOf(
        amounts.reduce((sum, amount, index) => sum + amount * appraiser.run[index][2], 0),
      );
      const isFirst = top.beneath === EMPTY || liesOnFaceDown(top);
      const promiseBeneath = isFirst ? appraiser.base[floor][1] : top.beneath.promise;
      amounts.forEach((amount, index) => {
        run[index][0] += amount;
        run[index][1] += amount * share;
        run[index][2] += (amount * share * promiseBeneath * openness * (1 - openness)) / 1000;
      });
      share *= openness;
      if (isFirst) break;
    }
    base[floor][0] += 1;
    base[floor][1] += share;
  }

  const best = outcome.piles.reduce((a, b) => (b.promise > a.promise ? b : a), EMPTY);
  const bestPlace = best === EMPTY ? -1 : outcome.piles.indexOf(best);
  outcome.piles.forEach((pile, place) =>
    addPile(pile, place === bestPlace ? 1 + table.bestPromise / 1000 : 1),
  );

  const names = Object.keys(table) as TableFeature[];
  const unit = { ...table };
  const tableAmounts = names.map((name) => {
    for (const other of names) unit[other] = Number(other === name);
    return valueOfTable(outcome, census, unit);
  });

  const slopes = [...run.flat(), ...base.flat(), ...tableAmounts];
  const gradient: number[] = [];
  listOf(weights).forEach(({ length }, index) => {
    for (let term = 0; term < length; term++) gradient.push(slopes[index] * stage[term]);
  });
  return gradient;
}
