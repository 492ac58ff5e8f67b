import * as fifteen from '../../src/fifteen';

const { isGoal, orderedBoard, play, readBoard, shuffledBoard, solve, writeBoard } = fifteen;
const SIZE = { rows: 3, columns: 3 };

describe('applet-games/fifteen', () => {
  test('reads, plays and writes a board, and leaves the one it was given alone', () => {
    const start = readBoard('1 2 3 0 4 5', { rows: 2 });
    expect(play(start, 'l2')).toEqual(orderedBoard({ rows: 2, columns: 3 }));
    expect(writeBoard(start)).toBe('1 2 3/0 4 5');
    expect([fifteen.isSolvable(start), fifteen.stateNumber(start)]).toEqual([true, 4n]);
  });

  test("shuffles as the element's attributes do", () => {
    expect(writeBoard(shuffledBoard(SIZE, { seed: 42 }))).toBe('3 8 6/4 1 0/7 2 5');
    expect(isGoal(shuffledBoard(SIZE, { shuffleMoves: 1 }))).toBe(false);
  });

  test.each([
    ['tile 2 twice', () => readBoard('1 2/2 0')],
    ['Action 2, "U2": Only 1 tile can slide up.', () => play(orderedBoard(SIZE), 'D U2')],
    ['rows must be a whole number from 2 to 32', () => orderedBoard({ rows: 1, columns: 3 })],
    ['columns must be a whole number', () => shuffledBoard({ rows: 3, columns: 2.5 })],
    ['seed must be a whole number from 0 to 2147483647', () => shuffledBoard(SIZE, { seed: -1 })],
    ['shuffleMoves must be a whole number from 1', () => shuffledBoard(SIZE, { shuffleMoves: 0 })],
  ])('throws: %s', (cause, call) => {
    expect(call).toThrow(cause);
  });
});

describe('solve', () => {
  const start = shuffledBoard(SIZE, { seed: 42 });

  test('gives a shortest solution that play() accepts', async () => {
    const { outcome, moves, optimal } = await solve(start, { timeLimit: 100_000 });
    expect([outcome, optimal, isGoal(play(start, moves))]).toEqual(['solved', true, true]);
  });

  test('proves an unsolvable board impossible', async () => {
    expect(await solve(readBoard('2 1/3 0'))).toMatchObject({ outcome: 'impossible', moves: '' });
  });

  test('answers unknown when aborted', async () => {
    const solution = await solve(start, { signal: AbortSignal.abort() });
    expect(solution).toEqual({ outcome: 'unknown', moves: '', optimal: false });
  });

  test('rejects a bad time limit, or a board that repeats a tile', async () => {
    await expect(solve(start, { timeLimit: -1 })).rejects.toThrow('timeLimit');
    await expect(solve({ rows: 2, columns: 2, tiles: [1, 1, 2, 0] })).rejects.toThrow('twice');
  });
});
