import fc from 'fast-check';
import { orderedBoard } from '../../src/fifteen/board';
import { nextStep } from '../../src/fifteen/coach';
import { afterSlide } from '../../src/fifteen/moves';
import { readSlides } from '../../src/fifteen/notation';
import { shuffledBoard } from '../../src/fifteen/shuffle';
import { createSolver } from '../../src/fifteen/solver';
import { board, wander } from '../support/fifteen';
import { valueOf } from '../support/results';
import { exhaustiveSearch, finish, replay } from './solver/helpers';

const solver = createSolver();
const review = (start, played) => finish(solver.search({ board: start, played }));
const slides = (text) => valueOf(readSlides(text));

function boardsAlong(start, played) {
  const boards = [start];
  for (const { direction, count } of played) {
    for (let moved = 0; moved < count; moved++)
      boards.push(afterSlide(boards.at(-1), { direction, count: 1 }));
  }
  return boards;
}

function coached(start) {
  const step = nextStep(start);
  return step ? [...step.slides, ...coached(step.slides.reduce(afterSlide, start))] : [];
}

test.each([
  [2, 2],
  [2, 3],
  [4, 2],
])('on %i×%i, distances and better moves agree with exhaustive search', (rows, columns) => {
  const known = exhaustiveSearch({ rows, columns });
  const truth = new Map(known.map((entry) => [entry.board.tiles.join(), entry.distance]));
  const games = [fc.constantFrom(...known), fc.array(fc.nat(), { maxLength: 40, size: 'max' })];
  const agrees = fc.property(...games, ({ board: start }, choices) => {
    const played = wander(start, choices).slides;
    const boards = boardsAlong(start, played);
    const { distances, detours } = review(start, played);
    expect(distances).toEqual(boards.map(({ tiles }) => truth.get(tiles.join())));
    for (const { at, better } of detours) expect(replay(boards[at], better)).toBe(distances[at]);
  });
  fc.assert(agrees, { seed: 1, numRuns: 30 });
});

test('detours are the runs of moves away from the goal, the costliest first', () => {
  expect(review(board('1 2 3/4 5 6/7 0 8'), slides('R L D2 U2 L'))).toEqual({
    distances: [1, 2, 1, 2, 3, 2, 1, 0],
    detours: [
      { at: 2, length: 2, better: 'L' },
      { at: 0, length: 1, better: 'L' },
    ],
  });
});

test('the detours of a won game account for every move above the shortest', () => {
  const start = shuffledBoard({ rows: 3, columns: 3 }, 1);
  const { distances, detours } = review(start, coached(start));
  const { moves } = finish(solver.search({ board: start, timeLimit: Infinity }));
  const wasted = detours.reduce((sum, { length }) => sum + 2 * length, 0);
  expect(distances[0]).toBe(replay(start, moves));
  expect(wasted).toBeGreaterThan(0);
  expect(distances[0] + wasted).toBe(distances.length - 1);
});

test('an unsolvable game has no distances', () => {
  const answer = review(board('2 1 3/4 5 0'), slides('R2'));
  expect(answer).toEqual({ distances: [null, null, null], detours: [] });
});

test('on a large board it proves the end of a won game, and what it gives early stands', () => {
  const start = shuffledBoard({ rows: 6, columns: 6 }, 1);
  const search = solver.search({ board: start, played: coached(start) });
  const { positions, best: early } = search.next().value;
  const { distances } = finish(search);
  expect([distances[0], ...distances.slice(-3)]).toEqual([null, 2, 1, 0]);
  const proved = early.distances.filter((distance) => distance !== null);
  expect(proved).toEqual(distances.slice(distances.length - positions));
});

test('on a large board it proves the start of a game that wandered off', () => {
  const start = orderedBoard({ rows: 6, columns: 6 });
  const played = slides('D5 R5 U5 L5 D4 R3 U2 L2 U2 L '.repeat(10));
  const { distances } = review(start, played);
  expect([...distances.slice(0, 4), distances.at(-1)]).toEqual([0, 1, 2, 3, null]);
});
