import { WIN } from '../../support/toy';
import { openTab, useStorage } from './tabs';

useStorage();

/** Plays a new game for some seconds: `null` abandons it, and a negative time has help. */
function playGames(tab, ...times) {
  for (const seconds of times) {
    tab.newGame();
    if (seconds < 0) tab.session.assist();
    tab.play('up down');
    jest.advanceTimersByTime(Math.abs(seconds) * 1000);
    if (seconds !== null) tab.play(WIN);
  }
  return tab.records.standings.ladder;
}

test('a win with help counts apart, keeps the streak, and sets no best', () => {
  const tab = openTab();
  expect(playGames(tab, 9, -2)).toMatchObject({
    played: 2,
    won: 1,
    wonWithHelp: 1,
    bestTime: 9000,
    streak: 2,
  });
  expect(tab.records.achievement).toEqual({ isBest: false, isBestTime: false, streak: 2 });
  playGames(tab, 5);
  expect(tab.records.achievement).toEqual({ isBest: false, isBestTime: true, streak: 3 });
});

test('a game in progress leaves the streak; once abandoned it ends it, until it is won after all', () => {
  const tab = openTab();
  expect(playGames(tab, 1, 1, null).streak).toBe(2);
  tab.newGame();
  expect(tab.records.standings.ladder).toMatchObject({ streak: 0, bestStreak: 2 });
  tab.keeper.bringBack(tab.keeper.earlier[0]);
  tab.play(WIN);
  expect(tab.records.standings.ladder).toMatchObject({ played: 3, won: 3, streak: 3 });
});

test('a streak outlasts the games that are remembered', () => {
  const records = playGames(openTab(), null, ...Array(45).fill(1));
  expect([records.streak, records.bestStreak, records.recent.length]).toEqual([45, 45, 20]);
});

test.each([
  [[1, 2, 3, 4], null],
  [[50, 9, 1, 2, 3, 7], 4000],
  [[null, 1, 2, 3, 7], 4000],
  [[-1, 1, 2, 3, 7], 4000],
  [[null, 1, null, 3, 7], null],
])('after games of %j seconds, the average of 5 is %p', (times, average) => {
  expect(playGames(openTab(), ...times).averageOf5).toBe(average);
});

test('the average of 12 drops only the best and the worst', () => {
  expect(playGames(openTab(), 1, 99, 13, ...Array(9).fill(3)).averageOf12).toBe(4000);
});

test('a game that two tabs win counts once', () => {
  const first = openTab();
  first.hide();
  const second = openTab();
  first.session.play(WIN);
  second.session.play(WIN);
  expect(first.records.standings.ladder).toMatchObject({ played: 1, won: 1 });
});

describe('games of the day', () => {
  function winOn(tab, date, day = date) {
    jest.setSystemTime(new Date(`${date}T23:30`));
    tab.newGame(day);
    tab.play(WIN);
    return tab.records.standings.ladder;
  }

  test('make a streak, which a missed day ends', () => {
    const tab = openTab();
    const days = ['2026-12-30', '2026-12-31', '2027-01-01', '2027-01-03'];
    expect(days.map((day) => winOn(tab, day).dailyStreak)).toEqual([1, 2, 3, 1]);
    jest.setSystemTime(new Date('2027-01-05T00:10'));
    expect(tab.records.standings.ladder.dailyStreak).toBe(0);
  });

  test('count once, and only on their day', () => {
    const tab = openTab();
    winOn(tab, '2026-12-30');
    winOn(tab, '2026-12-30');
    expect(winOn(tab, '2026-12-30', '2026-12-31')).toMatchObject({
      played: 1,
      won: 1,
      dailyStreak: 1,
    });
  });
});
