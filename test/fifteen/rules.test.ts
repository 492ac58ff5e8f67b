import { writeSlides } from '../../src/fifteen/notation';
import { fifteenRules, startAt } from '../../src/fifteen/rules';
import { detailsOf } from '../../src/fifteen/state';
import { boards, fifteen, GOAL, wander } from '../support/fifteen';
import { choices, forAll } from '../support/properties';
import { loaded, saveOf, sessionAt, undoAll } from '../support/sessions';

const stateOf = ({ position, game }) => detailsOf(position, game.start);

describe('counting', () => {
  test('each tile slid is one move, and one undo takes back the whole click', () => {
    const session = fifteen(GOAL, 'D R3');
    expect(session.position.moveCount).toBe(4);
    session.undo();
    expect(session.position).toEqual(fifteen(GOAL, 'D').position);
  });
});

describe('winning', () => {
  test('the ordered board at the start is not a win', () => {
    expect(stateOf(fifteen())).toMatchObject({ status: 'playing', shuffled: false });
  });

  test('any move that reaches the goal wins, even without a shuffle', () => {
    expect(stateOf(fifteen(GOAL, 'R L'))).toMatchObject({ status: 'won', shuffled: false });
    expect(stateOf(fifteen('1 2/0 3', 'L'))).toMatchObject({ status: 'won', shuffled: true });
  });

  test('play may go on after a win', () => {
    expect(stateOf(fifteen('1 2/0 3', 'L D')).status).toBe('playing');
  });

  test('undo goes back across a win, and the start is still no win', () => {
    const session = fifteen(GOAL, 'R L R');
    expect([undoAll(session), session.isWon]).toEqual([3, false]);
  });
});

describe('the state', () => {
  test('tells the size, the tiles, the state number and whether the board can be solved', () => {
    expect(stateOf(fifteen('1 2 3/5 4 0'))).toEqual({
      status: 'playing',
      rows: 2,
      columns: 3,
      tiles: [1, 2, 3, 5, 4, 0],
      stateNumber: '2',
      solvable: false,
      shuffled: true,
    });
  });

  test('is a copy', () => {
    const session = fifteen();
    stateOf(session).tiles.fill(0);
    expect(session.position).toEqual(fifteen().position);
  });
});

describe('in any game', () => {
  const played = (start, picks) =>
    sessionAt(fifteenRules, startAt(start), writeSlides(wander(start, picks).slides));

  test('undo then redo changes nothing', () => {
    forAll([boards(5), choices(80)], (start, picks) => {
      const session = played(start, picks);
      const end = session.position;
      expect([undoAll(session), session.position]).toEqual([picks.length, startAt(start)]);
      while (session.redo());
      expect(session.position).toEqual(end);
    });
  });

  test('a save loads as the same game, redo part included', () => {
    forAll([boards(5), choices(30)], (start, picks) => {
      const session = played(start, picks);
      session.undo();
      const again = loaded(fifteenRules, saveOf(session));
      expect([again.position, again.game.start]).toEqual([session.position, session.game.start]);
      expect([again.redo(), again.position]).toEqual([session.redo(), session.position]);
    });
  });
});
