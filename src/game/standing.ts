import { dayBefore, type Day } from './daily';
import { streakOf, type Tally } from './records';

/** What `getRecords()` tells of one size of board, or one number of suits. */
export interface CategoryRecords {
  /** The games begun. */
  played: number;
  /** The wins without help. */
  won: number;
  /** The wins with help, which set no best. */
  wonWithHelp: number;
  /** The fewest moves in Fifteen; the highest score in Spider. */
  best: number | null;
  /** In milliseconds, and not always from the same game as `best`. */
  bestTime: number | null;
  /** The latest wins in a row, with help or without. */
  streak: number;
  /** The longest streak. */
  bestStreak: number;
  /** The days in a row, up to today or yesterday, whose game was won. */
  dailyStreak: number;
  /** The mean time of the last 5 games, less the best and the worst; `null` if void. */
  averageOf5: number | null;
  /** The same for the last 12. */
  averageOf12: number | null;
  /** The last 20 games or so, oldest first; `null` for one that was abandoned. */
  recent: ({ result: number; time: number; assisted: boolean } | null)[];
}

/** `inPlay` is the id of the game in progress, which is neither won nor abandoned yet. */
export function standingOf(tally: Tally, today: Day, inPlay?: string): CategoryRecords {
  const { played, won, wonWithHelp, best, bestTime, bestStreak } = tally;
  const ended = tally.recent.filter(({ id, win }) => win ?? id !== inPlay);
  const recent = ended.map(({ win }) => win ?? null);
  const times = recent.map((win) => (win && !win.assisted ? win.time : Infinity));
  return {
    played,
    won,
    wonWithHelp,
    best,
    bestTime,
    streak: streakOf(ended, tally.earlierStreak),
    bestStreak,
    dailyStreak: tally.dayWon >= dayBefore(today) ? tally.dayStreak : 0,
    averageOf5: averageOf(times, 5),
    averageOf12: averageOf(times, 12),
    recent,
  };
}

/** A game with no time of its own is the worst, so one is dropped and two void the average. */
function averageOf(times: number[], count: number): number | null {
  const kept = times
    .slice(-count)
    .sort((one, other) => one - other)
    .slice(1, -1);
  const mean = kept.reduce((sum, time) => sum + time, 0) / kept.length;
  return times.length >= count && Number.isFinite(mean) ? Math.round(mean) : null;
}
