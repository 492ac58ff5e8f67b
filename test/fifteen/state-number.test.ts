import { orderedBoard } from '../../src/fifteen/board';
import { stateNumber } from '../../src/fifteen/state-number';
import { GOAL, arrangements, boards, fifteen, wander } from '../support/fifteen';
import { choices, forAll } from '../support/properties';

describe("a state's number", () => {
  test.each([
    ['0 at the goal', '', 0n],
    ['1 after 15 slides right', 'R', 1n],
    ['105 after 12 slides down', 'D', 105n],
  ])('is %s', (_, moves, number) => {
    expect(stateNumber(fifteen(GOAL, moves).position.board)).toBe(number);
  });

  test('is its rank in dictionary order, with the gap as the highest tile', () => {
    const numbers = arrangements({ rows: 2, columns: 3 }).map(stateNumber);
    expect(numbers.map(Number)).toEqual([...Array(720).keys()]);
  });

  test('is exact at every size: the last of 32×32 is 1024! − 1', () => {
    const goal = orderedBoard({ rows: 32, columns: 32 });
    const factorial = goal.tiles.reduce((product, _, n) => product * BigInt(n + 1), 1n);
    expect(stateNumber({ ...goal, tiles: goal.tiles.toReversed() })).toBe(factorial - 1n);
  });

  test('belongs to that state alone', () => {
    forAll([boards(8), choices(4)], (one, picks) => {
      const other = wander(one, picks).end;
      const isSame = one.tiles.join() === other.tiles.join();
      expect(stateNumber(one) === stateNumber(other)).toBe(isSame);
    });
  });
});
