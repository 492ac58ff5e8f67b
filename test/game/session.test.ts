import { isChange } from '../../src/game/session';
import { reasonOf } from '../support/results';
import { happeningsOf, newSession } from '../support/sessions';
import { GROUND, TOP, WIN, ladder, ladderRules } from '../support/toy';

describe('a session', () => {
  test('has no game until one begins', () => {
    const session = newSession(ladderRules);
    expect(session.hasGame).toBe(false);
    expect(() => session.position).toThrow('No game has started.');
  });

  test('announces a start with its origin', () => {
    const session = newSession(ladderRules);
    const heard = happeningsOf(session);
    session.begin(GROUND, 'random');
    expect(heard).toEqual([{ kind: 'start', origin: 'random', after: GROUND, elapsed: 0 }]);
  });

  test('announces the actions of a text as one change, and undoes them one by one', () => {
    const session = ladder();
    const heard = happeningsOf(session);
    session.play('up up');
    const after = { rung: 2, moveCount: 2 };
    expect(heard).toEqual([
      { kind: 'play', before: GROUND, actions: ['up', 'up'], after, win: null },
    ]);
    session.undo();
    expect(session.position.rung).toBe(1);
  });

  test('plays all the actions of a text or none, and keeps what can be redone', () => {
    const session = ladder('up');
    session.undo();
    const heard = happeningsOf(session);
    expect(reasonOf(session.play('up down down'))).toMatch(/^Action 3/);
    expect([session.position, session.game.history.canRedo, heard]).toEqual([GROUND, true, []]);
  });

  test('announces nothing for an empty text, or an undo or redo with nothing to do', () => {
    const session = ladder();
    const heard = happeningsOf(session);
    expect([session.play(' ').ok, session.undo(), session.redo()]).toEqual([true, false, false]);
    expect(heard).toEqual([]);
  });

  test("announces why the player's action is refused, and keeps the position", () => {
    const session = ladder();
    const heard = happeningsOf(session);
    expect([session.act('down'), session.position]).toEqual([false, GROUND]);
    expect(heard.map(({ kind, reason }) => [kind, reason])).toEqual([
      ['refusal', { kind: 'too-low' }],
    ]);
  });

  test('tells changes apart from refusals and help', () => {
    const session = ladder();
    const heard = happeningsOf(session);
    session.act('down');
    session.assist();
    session.act('up');
    session.undo();
    session.redo();
    session.restart();
    expect(heard.filter(isChange).map(({ kind }) => kind)).toEqual([
      'play',
      'undo',
      'redo',
      'start',
    ]);
  });

  test('restarts at the start, with nothing to undo or redo', () => {
    const session = ladder('leap up up');
    session.undo();
    session.restart();
    expect(session.game.history).toMatchObject({
      position: GROUND,
      canUndo: false,
      canRedo: false,
    });
  });
});

describe('a win', () => {
  test('is announced even when the same text plays on beyond it', () => {
    const session = ladder();
    const heard = happeningsOf(session);
    session.play(`${WIN} down`);
    expect([heard[0].win.rung, session.isWon]).toEqual([TOP, false]);
  });

  test('is announced by a redo that reaches it', () => {
    const session = ladder(WIN);
    session.undo();
    const heard = happeningsOf(session);
    session.redo();
    expect(heard).toMatchObject([{ kind: 'redo', win: { rung: TOP } }]);
  });
});

describe('assistance', () => {
  test('is announced once a game', () => {
    const session = ladder();
    const heard = happeningsOf(session);
    session.assist();
    session.assist();
    expect(heard).toEqual([{ kind: 'assist' }]);
  });

  test('outlasts an undo and a restart, but not a new game', () => {
    const session = ladder('up');
    session.assist();
    session.undo();
    session.restart();
    expect(session.game.assisted).toBe(true);
    session.begin(GROUND, 'random');
    expect(session.game.assisted).toBe(false);
  });
});
