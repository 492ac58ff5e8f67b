import { clickLine, logLines, sentence } from '../../../src/components/fifteen-puzzle/narration';
import { GOAL, board, fifteen } from '../../support/fifteen';
import { happeningsOf, linesLogged } from '../../support/sessions';

const ORDERED = '1-2-3-4-5-6-7-8-9-10-11-12-13-14-15';
const logged = (session, act, language?) => linesLogged(logLines, session, act, language);

describe("the original's lines are kept to the letter", () => {
  test('a click names the tile, then its column and row from 0', () => {
    const line = clickLine(12, { row: 2, column: 3 });
    expect(line('fr')).toBe('Souris dans carre 12 position (3,2)');
    expect(line('en')).toBe('Mouse in square 12 position (3,2)');
  });

  test('a click on the gap names the gap', () => {
    const line = clickLine(0, { row: 3, column: 3 });
    expect(line('fr')).toBe('Souris dans carre Vide position (3,3)');
  });

  test.each([
    ['fr', [`0 Coup: #2 Etat: ${ORDERED}-Vide`, 'Vous avez gagné(e)!']],
    ['en', [`0 Move: #2 State: ${ORDERED}-Empty`, 'You won!']],
  ])('a winning move logs its state, then the win (%s)', (language, lines) => {
    expect(logged(fifteen(GOAL, 'R'), (game) => game.play('L'), language)).toEqual(lines);
  });
});

describe('the log', () => {
  test('gives a new board its state line as #0, with no win', () => {
    expect(logged(fifteen(), (game) => game.restart())).toEqual([
      `0 Move: #0 State: ${ORDERED}-Empty`,
    ]);
  });

  test('says why a new board cannot be solved', () => {
    const [, warning] = logged(fifteen('2 1/3 0'), (game) => game.restart());
    expect(warning).toMatch(/^Unsolvable board: 1 swap .* 0 steps/);
  });

  test('gives each tile slid its own state line', () => {
    expect(logged(fifteen('1 2 3/4 5 0'), (game) => game.play('R2'))).toEqual([
      '1 Move: #1 State: 1-2-3-4-Empty-5',
      '4 Move: #2 State: 1-2-3-Empty-4-5',
    ]);
  });

  test('tells an undo, then the state', () => {
    expect(logged(fifteen('1 2/3 0', 'R'), (game) => game.undo())).toEqual([
      'Move undone.',
      '0 Move: #0 State: 1-2-3-Empty',
    ]);
  });

  test('tells a win on the way, in its place', () => {
    const lines = logged(fifteen('1 2/0 3'), (game) => game.play('L D'));
    expect(lines.map((line) => line === 'You won!')).toEqual([false, true, false]);
  });

  test.each(['fr', 'en'])('writes state lines that load as boards (%s)', (language) => {
    const session = fifteen();
    const [line] = logged(session, (game) => game.play('D'), language);
    expect(board(line)).toEqual(session.position.board);
  });
});

test('a screen reader hears which tiles slid, then where the gap is or the win', () => {
  const session = fifteen();
  const changes = happeningsOf(session);
  session.play('R2');
  session.play('L2');
  expect(changes.map((change) => sentence(change)('en'))).toEqual([
    expect.stringMatching(/^15, 14 right.*row 4, column 2/),
    expect.stringMatching(/^14, 15 left.*You won!$/),
  ]);
});
