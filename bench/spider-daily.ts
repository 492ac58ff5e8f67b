import { dailyNumber } from '../src/game/daily';
import { DEFAULT_TIME_LIMIT } from '../src/game/run-search';
import type { Solution } from '../src/game/search';
import type { SuitCount } from '../src/spider/cards';
import { dealPosition } from '../src/spider/deal';
import { isWon } from '../src/spider/position';
import { searchWin } from '../src/spider/solver';
import {
  JOBS_OPTION,
  SUITS_OPTION,
  range,
  runCommand,
  suitCountsOf,
  type Values,
} from './spider/command';
import { IS_WORKER, JOURNAL_OPTION, resume, serveTasks } from './spider/jobs';
import { replay, runFor } from './spider/playing';

const OPTIONS = {
  from: [dateOf(Date.now()), 'The first day'],
  days: [365, 'How many days to check'],
  suits: SUITS_OPTION,
  'time-limit': [6 * DEFAULT_TIME_LIMIT, 'Milliseconds of processor time for each deal'],
  jobs: JOBS_OPTION,
  journal: JOURNAL_OPTION,
} as const;

const DAY = 86_400_000;

interface Task {
  readonly deal: number;
  readonly suits: SuitCount;
  readonly timeLimit: number;
}

function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** Stops at the first win, and plays it by the real rules. */
function check({ deal, suits, timeLimit }: Task): Solution['outcome'] {
  const position = dealPosition(deal, suits);
  const search = searchWin({ position, timeLimit, bonus: false });
  const { outcome, moves } = runFor(search, timeLimit, (best) => best.outcome === 'solved');
  if (outcome === 'solved' && !isWon(replay(position, moves))) {
    throw new Error(`Deal ${deal}: the solver's line does not win.`);
  }
  return outcome;
}

async function checkDays(options: Values<typeof OPTIONS>): Promise<void> {
  const { from, days, 'time-limit': timeLimit } = options;
  const first = Date.parse(from);
  if (Number.isNaN(first) || dateOf(first) !== from) {
    throw new Error(`--from must be a date such as 2026-12-25, not "${from}".`);
  }
  const dates = range(0, days).map((day) => dateOf(first + day * DAY));
  console.log(`Spider's deals of the day, from ${from} to ${dates.at(-1)}`);
  for (const suits of suitCountsOf(options.suits)) {
    const tasks = dates.map((date) => ({ deal: dailyNumber(date), suits, timeLimit }));
    const outcomes = await resume<Task, Solution['outcome']>(tasks, options);
    const won = outcomes.filter((outcome) => outcome === 'solved').length;
    console.log(`  ${suits}-suit deals: ${won} of ${days} won`);
    outcomes.forEach((outcome, day) => {
      if (outcome !== 'solved')
        console.log(`    ${dates[day]}, deal ${tasks[day].deal}: ${outcome}`);
    });
    if (won < days) process.exitCode = 1;
  }
}

if (IS_WORKER) serveTasks(check);
else await runCommand('spider-daily', OPTIONS, checkDays);
