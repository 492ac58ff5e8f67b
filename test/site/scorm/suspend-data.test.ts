import { timespan } from '../../../site/scorm/platform';
import { drawIn, saveIn, writeSuspendData } from '../../../site/scorm/suspend-data';
import * as fifteen from '../../../src/fifteen';
import * as spider from '../../../src/spider';
import { resultOf } from '../check/support';

/** One line of printable ASCII, within SCORM's limit. */
const FITS = /^[!-~]{1,4096}$/;

/** Plays the same pseudo-random legal moves at each run. */
function wander(rules, start, count, isWanted = () => true) {
  let [position, dice] = [start, 1];
  const moves = Array.from({ length: count }, () => {
    const legal = [...rules.legalMoves(position)].filter(isWanted);
    dice = (dice * 48271) % (2 ** 31 - 1);
    const move = legal[dice % legal.length];
    position = rules.play(position, move);
    return move;
  });
  return { moves: moves.join(' '), end: position };
}

test('a short game comes back whole, with the student’s draw', () => {
  const assignment = { tag: 'fifteen-puzzle', draw: '2027-01-31', start: '1 2 3/4 5 6/0 7 8' };
  const save = resultOf('D U', { redo: 'L' });
  const data = writeSuspendData(assignment, save);
  expect([drawIn(data), saveIn(data, assignment)]).toEqual(['2027-01-31', save]);
});

test('a 32×32 game fits, with its counts, however far it is from its start', () => {
  const [board, far] = [1, 2].map((seed) =>
    fifteen.shuffledBoard({ rows: 32, columns: 32 }, { seed }),
  );
  const { moves, end } = wander(fifteen, far, 6000);
  const assignment = {
    tag: 'fifteen-puzzle',
    draw: '2147483647',
    start: fifteen.writeBoard(board),
  };
  const folded = { board: fifteen.writeBoard(far), moveCount: 150_000 };
  const save = resultOf(moves, { board: assignment.start, folded, assisted: true });

  const data = writeSuspendData(assignment, save);
  expect(data).toMatch(FITS);
  expect(fifteen.verify(saveIn(data, assignment))).toEqual(fifteen.verify(save));
  const kept = JSON.parse(saveIn(data, assignment));
  expect(fifteen.play(fifteen.readBoard(kept.folded.board), kept.moves)).toEqual(end);
  expect(kept.moves.split(' ').length).toBeGreaterThanOrEqual(256);
});

test('a long game of Spider fits, with its score', () => {
  const piles = ['KS QS JS TS 9S 8S 7S', '6S 5S 4S 3S 2S AS'].map((cards) =>
    cards.split(' ').reverse(),
  );
  const position = spider.readLayout(
    `| ${piles[0].join(' ')} / | ${piles[1].join(' ')} ${'/ '.repeat(10)} S S S S S S S`,
  );
  const { moves } = wander(spider, position, 9000, (move) => /^\d+-\d+x1$/.test(move));
  const assignment = { tag: 'spider-marne', draw: '', start: spider.writeLayout(position) };
  const start = { layout: assignment.start, deal: null, moveCount: 0, buryUsed: false };
  const save = resultOf(moves, { game: 'spider-marne', start });

  const data = writeSuspendData(assignment, save);
  expect(data).toMatch(FITS);
  expect(saveIn(data, assignment)).toContain('"folded"');
  expect(spider.verify(saveIn(data, assignment))).toEqual(spider.verify(save));
});

test.each([
  [0, '00:00:00.00'],
  [59_999, '00:00:59.99'],
  [3_723_450, '01:02:03.45'],
  [100 * 3_600_000, '100:00:00.00'],
])('%i ms are written %s', (milliseconds, text) => {
  expect(timespan(milliseconds)).toBe(text);
});
