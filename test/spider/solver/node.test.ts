import fc from 'fast-check';
import { legalActions } from '../../../src/spider/moves';
import { writeAction } from '../../../src/spider/notation';
import type { Position } from '../../../src/spider/position';
import { DEAL, actionOf, stepFor } from '../../../src/spider/search/moves';
import { childOf, everyStepOf, questOf, type SearchNode } from '../../../src/spider/solver/node';
import { forAll } from '../../support/properties';
import { deals, layout } from '../../support/spider';
import * as layouts from './layouts';
import { afterAction } from './referee';

function tableOf({ piles, completed, mayBury }: SearchNode): string {
  return JSON.stringify({ piles, completed, mayBury });
}

/** Plays the same actions, picked by `choices`, in the solver's model and by the real rules. */
function expectSameGame(start: Position, choices: number[]): void {
  const quest = questOf(start);
  let position = start;
  let node = quest.root;
  for (const choice of choices) {
    const actions = legalActions(position);
    const modelled = everyStepOf(node, quest).map(actionOf);
    expect(modelled.map(writeAction).sort()).toEqual(actions.map(writeAction).sort());
    if (actions.length === 0) return;
    const action = actions[choice % actions.length];
    position = afterAction(position, action);
    node = childOf(node, stepFor(action), quest);
    expect(tableOf(node)).toBe(tableOf(questOf(position).root));
    expect(node.moves).toBe(position.moveCount);
  }
}

describe("the solver's model follows the real rules", () => {
  const choices = fc.array(fc.nat(), { minLength: 40, maxLength: 40 });

  test('in deals', () => {
    forAll([deals, choices], expectSameGame, 30);
  });

  test('in layouts with empty piles and runs to complete', () => {
    const texts = Object.values(layouts).filter((value) => typeof value === 'string');
    forAll([fc.constantFrom(...texts.map(layout)), choices], expectSameGame, 50);
  });

  test('when one deal completes several runs', () => {
    const start = layout(layouts.TWO_RUNS_IN_ONE_DEAL);
    const quest = questOf(start, true);
    const { completed } = childOf(quest.root, DEAL, quest);
    expect(completed.join('')).toBe('DDSSH');
    expect(completed).toEqual(afterAction(start, { kind: 'deal' }).completed);
  });
});
