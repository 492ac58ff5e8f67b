import { readRecords, withGamePlayed, withGameWon, writeRecords } from '../../src/game/records';
import { reasonOf, valueOf } from '../support/results';
import { ladderRanking } from '../support/toy';

const win = (records, moveCount, time, ranking = ladderRanking) =>
  withGameWon(withGamePlayed(records, 'ladder'), ranking, { moveCount }, time);

describe('records', () => {
  test('count the games played in each category apart', () => {
    expect(['a', 'b', 'a'].reduce(withGamePlayed, {})).toEqual({
      a: { played: 2, won: 0, best: null, bestTime: null },
      b: { played: 1, won: 0, best: null, bestTime: null },
    });
  });

  test('keep the best result and the best time, even from different games', () => {
    expect(win(win({}, 4, 9000), 12, 2000)).toEqual({
      ladder: { played: 2, won: 2, best: 4, bestTime: 2000 },
    });
  });

  test('let each game say which result is better, below zero too', () => {
    const highest = { ...ladderRanking, better: Math.max };
    expect(win(win({}, -5, 1, highest), -20, 1, highest).ladder.best).toBe(-5);
  });

  test('never show more wins than games, after a reset in mid-game', () => {
    const { ladder } = withGameWon({}, ladderRanking, { moveCount: 4 }, 1);
    expect(ladder).toMatchObject({ played: 1, won: 1 });
  });

  test('read back as they were written', () => {
    const records = withGamePlayed(win({}, 4, 9000), 'other');
    expect(valueOf(readRecords('toy', writeRecords('toy', records)))).toEqual(records);
  });

  test("are refused when damaged or another game's", () => {
    const text = writeRecords('toy', win({}, 4, 9000));
    expect(reasonOf(readRecords('chess', text))).toMatch('comes from the game "toy"');
    expect(reasonOf(readRecords('toy', text.replace('"won":1', '"won":-1')))).toMatch(
      'The field "records.ladder.won"',
    );
  });
});
