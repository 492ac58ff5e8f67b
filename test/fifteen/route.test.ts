import fc from 'fast-check';
import { isGoal, orderedBoard } from '../../src/fifteen/board';
import { writeBoard } from '../../src/fifteen/board-notation';
import { Route } from '../../src/fifteen/route';
import { OPPOSITE, applySlide, moveCountOf } from '../../src/fifteen/moves';
import { readSlides } from '../../src/fifteen/notation';
import { GOAL, board, fifteen, wander } from '../support/fifteen';
import { choices, forAll } from '../support/properties';

const slides = (text) => readSlides(text).value;

const LARGE = writeBoard(orderedBoard({ rows: 9, columns: 9 }));

/** The moves begin with the gap in the middle, where there is room to slide every way. */
const after = (moves) => fifteen(LARGE, `R4 D4 ${moves}`).position.board;
const START = after('');

function guideAlong(solution, isShortest, played = '') {
  const route = new Route();
  route.consider(START, slides(solution), isShortest);
  for (const slide of slides(played)) route.follow(slide);
  return route;
}

describe('the route', () => {
  test('knows no way at first, nor after it forgets', () => {
    const used = guideAlong('L', true);
    used.forget();
    for (const route of [new Route(), used]) {
      route.follow({ direction: 'U', count: 1 });
      expect([route.next, route.distance]).toEqual([undefined, null]);
      expect(route.isWorthSearching(1024)).toBe(true);
    }
  });

  test('counts down a shortest way as the player follows it', () => {
    expect(guideAlong('L3 U', true)).toMatchObject({ next: 'L', distance: 4 });
    expect(guideAlong('L3 U', true, 'L2 L')).toMatchObject({ next: 'U', distance: 1 });
  });

  test('gives no distance that is not proved', () => {
    expect(guideAlong('L3 U', false).distance).toBeNull();
  });

  test('leads back a player who leaves the way or overshoots', () => {
    expect(guideAlong('L U', true, 'D')).toMatchObject({ next: 'U', distance: null });
    expect(guideAlong('L U', true, 'L2')).toMatchObject({ next: 'R', distance: null });
  });

  test('replaces its way only with a shorter one', () => {
    const route = guideAlong('L3 U', false);
    route.consider(START, slides('U L3'), false);
    expect(route.next).toBe('L');
    route.consider(START, slides('U L'), false);
    expect(route.next).toBe('U');
  });

  test.each([
    ['by undoing the last move', 'R U'],
    ['by another road', 'U R D L U R D L U R D'],
  ])('declines a shorter way that goes back %s, and searches again', (_, moves) => {
    const route = guideAlong('L3 U4 R7', false, 'L');
    route.consider(after('L'), slides(moves), true);
    expect(route).toMatchObject({ next: 'L', distance: null });
    expect(route.isWorthSearching(16)).toBe(true);
  });

  test('takes a shorter way that goes on from where the player is', () => {
    const route = guideAlong('L3 U', false, 'L');
    route.consider(after('L'), slides('U R'), true);
    expect(route).toMatchObject({ next: 'U', distance: 2 });
  });

  test('may lead back over old ground once the player has left the way', () => {
    const route = guideAlong('L3 U4', false, 'L D');
    route.consider(after('L D'), slides('U R'), true);
    expect(route).toMatchObject({ next: 'U', distance: 2 });
  });

  test('keeps its way when another of the same length proves it shortest', () => {
    const route = guideAlong('L U', false);
    route.consider(START, slides('U L'), true);
    expect(route).toMatchObject({ next: 'L', distance: 2 });
  });

  test.each([
    ['not once the way is proved', true, '', 16, false],
    ['while a proof is in reach', false, '', 16, true],
    ['not at each step on a large board', false, 'L', 25, false],
    ['when half of the way is walked', false, 'L2', 25, true],
    ['when the player has left the way', false, 'D', 25, true],
  ])('asks for a new search %s', (_, isShortest, played, cells, isWorth) => {
    expect(guideAlong('L3 U', isShortest, played).isWorthSearching(cells)).toBe(isWorth);
  });

  test('never loops, whatever solutions it is offered on the way', () => {
    const undoing = (made) =>
      made.map(({ direction, count }) => ({ direction: OPPOSITE[direction], count })).reverse();

    forAll([choices(12), fc.infiniteStream(choices(3))], (picks, detours) => {
      const { slides: made, end } = wander(board(GOAL), picks);
      const route = new Route();
      const bound = moveCountOf(made);
      route.consider(end, undoing(made), false);
      let now = end;
      for (let steps = 0; !isGoal(now) && steps < bound; steps++) {
        const detour = wander(now, detours.next().value).slides;
        route.consider(now, [...detour, ...undoing([...made, ...detour])], false);
        const move = { direction: route.next, count: 1 };
        now = applySlide(now, move).value;
        route.follow(move);
        made.push(move);
      }
      expect(isGoal(now)).toBe(true);
    });
  });
});
