import { NO_GAMES, readRecords, writeRecords } from '../../src/game/records';
import { withGamePlayed, withGameWon } from '../../src/game/records';
import { reasonOf, valueOf } from '../support/results';

function win(tally, result, time, better = Math.min) {
  const id = String(tally.played);
  return withGameWon(withGamePlayed(tally, id), id, { result, time, assisted: false }, better);
}

describe('records', () => {
  test('count the games played', () => {
    expect(['a', 'b'].reduce(withGamePlayed, NO_GAMES)).toMatchObject({
      played: 2,
      won: 0,
      best: null,
      bestTime: null,
    });
  });

  test('keep the best result and the best time, even from different games', () => {
    expect(win(win(NO_GAMES, 4, 9000), 12, 2000)).toMatchObject({
      played: 2,
      won: 2,
      best: 4,
      bestTime: 2000,
    });
  });

  test('let each game say which result is better, below zero too', () => {
    expect(win(win(NO_GAMES, -5, 1, Math.max), -20, 1, Math.max).best).toBe(-5);
  });

  test('never show more wins than games, after a reset in mid-game', () => {
    const tally = withGameWon(NO_GAMES, 'a', { result: 4, time: 1, assisted: false }, Math.min);
    expect(tally).toMatchObject({ played: 1, won: 1 });
  });

  test('read back as they were written', () => {
    const records = { ladder: withGamePlayed(win(NO_GAMES, 4, 9000), 'next'), other: NO_GAMES };
    expect(valueOf(readRecords('toy', writeRecords('toy', records)))).toEqual(records);
  });

  test("are refused when damaged or another game's", () => {
    const text = writeRecords('toy', { ladder: win(NO_GAMES, 4, 9000) });
    expect(reasonOf(readRecords('chess', text))).toMatch('comes from the game "toy"');
    expect(reasonOf(readRecords('toy', text.replace('"won":1', '"won":-1')))).toMatch(
      'The field "records.ladder.won"',
    );
  });
});
