import { isGoal, orderedBoard } from '../../src/fifteen/board';
import { nextStep } from '../../src/fifteen/coach';
import { afterSlide, applySlide, moveCountOf, tilesMovedBy } from '../../src/fifteen/moves';
import { writeSlides } from '../../src/fifteen/notation';
import { shuffledBoard } from '../../src/fifteen/shuffle';
import { board, boardsByDistance } from '../support/fifteen';
import { valueOf } from '../support/results';

const isHome = ({ tiles }, tile) => tiles[tile - 1] === tile;

/** Follows the coach to the goal through the rules, and throws at the first promise broken. */
function follow(start) {
  const steps = [];
  const finished = new Set();
  let now = start;
  for (let step = nextStep(now); step; step = nextStep(now)) {
    const check = (holds, fault) => {
      if (!holds) throw new Error(`${fault}: step ${steps.length} from ${start.tiles}`);
    };
    const done = new Set(step.done);
    check(
      [...finished].every((tile) => done.has(tile)),
      'A finished tile is not done',
    );
    check(
      step.done.every((tile) => isHome(now, tile)),
      'A done tile is not home',
    );
    check(
      step.tiles.some((tile) => !isHome(now, tile)),
      'Nothing to do',
    );
    for (const slide of step.slides) {
      check(!tilesMovedBy(now, slide).some((tile) => done.has(tile)), 'A done tile moves');
      now = valueOf(applySlide(now, slide));
    }
    check(
      step.tiles.every((tile, at) => now.tiles[step.homes[at]] === tile),
      'A tile is astray',
    );
    for (const tile of [...step.done, ...step.tiles]) finished.add(tile);
    steps.push(step);
  }
  expect(isGoal(now)).toBe(true);
  return steps;
}

const singleMoves = ({ slides }) =>
  slides.flatMap(({ direction, count }) => Array(count).fill({ direction, count: 1 }));

test('there is no step at the goal, or on an unsolvable board', () => {
  expect(nextStep(orderedBoard({ rows: 4, columns: 4 }))).toBeNull();
  expect(nextStep(board('2 1 3/4 5 0'))).toBeNull();
});

test.each([
  [2, 2, 12],
  [2, 3, 360],
  [3, 2, 360],
])('it wins from every solvable %i×%i board', (rows, columns, count) => {
  expect(boardsByDistance({ rows, columns }).flat().map(follow)).toHaveLength(count);
});

test('it wins from shuffles of every shape up to 10×10, and of the longest', () => {
  const sides = [2, 3, 4, 5, 6, 7, 8, 9, 10];
  const shapes = [
    ...sides.flatMap((rows) => sides.map((columns) => [rows, columns])),
    [2, 32],
    [32, 2],
  ];
  shapes.forEach(([rows, columns], seed) => {
    expect(follow(shuffledBoard({ rows, columns }, seed)).length).toBeGreaterThan(0);
  });
});

test('it averages at most 120 moves at 4×4', () => {
  const seeds = Array.from({ length: 200 }, (_, seed) => seed);
  const steps = seeds.flatMap((seed) => follow(shuffledBoard({ rows: 4, columns: 4 }, seed)));
  expect(moveCountOf(steps.flatMap((step) => step.slides)) / seeds.length).toBeLessThanOrEqual(120);
});

test('it goes row by row, then column by column, then round the last square', () => {
  const steps = follow(shuffledBoard({ rows: 4, columns: 4 }, 1));
  expect(steps.map(({ kind, tiles }) => `${kind} ${tiles}`)).toEqual([
    ...['tile 1', 'tile 2', 'row-end 3,4', 'tile 5', 'tile 6', 'row-end 7,8'],
    ...['column 9,13', 'column 10,14', 'square 11,12,15'],
  ]);
});

test('a pair lines up where the step says, two moves before it is home', () => {
  for (let seed = 1; seed <= 30; seed++) {
    let now = shuffledBoard({ rows: 4, columns: 4 }, seed);
    for (const step of follow(now)) {
      const moves = singleMoves(step);
      const { tiles } = moves.slice(0, -2).reduce(afterSlide, now);
      const isPair = step.kind === 'row-end' || step.kind === 'column';
      const waiting = step.lineUp.map(({ tile }) => tile);
      expect(step.lineUp.map(({ cell }) => tiles[cell])).toEqual(waiting);
      expect(new Set(waiting)).toEqual(new Set(isPair ? step.tiles : []));
      if (isPair) expect(step.lineUp[0].cell).toBe(waiting[1] - 1);
      now = moves.reduce(afterSlide, now);
    }
  }
});

test('the last move of a pair is a step of one tile', () => {
  const step = nextStep(board('1 2 0/4 5 3/7 8 6'));
  expect(step).toMatchObject({ kind: 'tile', tiles: [3], homes: [2], lineUp: [] });
  expect(writeSlides(step.slides)).toBe('U');
});

test.each([
  [3, 3],
  [4, 4],
  [2, 6],
  [6, 2],
  [5, 6],
])('asking again after every single move still wins at %i×%i', (rows, columns) => {
  for (let seed = 1; seed <= 5; seed++) {
    let now = shuffledBoard({ rows, columns }, seed);
    for (let moves = 0; moves < 1000 && !isGoal(now); moves++) {
      now = afterSlide(now, singleMoves(nextStep(now))[0]);
    }
    expect(isGoal(now)).toBe(true);
  }
});
