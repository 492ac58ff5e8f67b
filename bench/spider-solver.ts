import { DEFAULT_TIME_LIMIT } from '../src/game/run-search';
import type { SuitCount } from '../src/spider/cards';
import { dealPosition } from '../src/spider/deal';
import { WEIGHTS } from '../src/spider/hints/weights';
import { isWon } from '../src/spider/position';
import { searchReview } from '../src/spider/review';
import { searchWin } from '../src/spider/solver';
import {
  JOBS_OPTION,
  SUITS_OPTION,
  range,
  runCommand,
  suitCountsOf,
  type Values,
} from './spider/command';
import { playGreedily } from './spider/greedy-player';
import { IS_WORKER, JOURNAL_OPTION, resume, serveTasks, shareOut } from './spider/jobs';
import { after, followPlans, processorTime, replay, runFor } from './spider/playing';
import { endingOf, reportEndings, type Ending } from './spider/report';
import { describeMedian, describeShare, percentile } from './statistics';

const OPTIONS = {
  deals: [50, 'How many deals to solve for each number of suits'],
  'bonus-deals': [20, 'How many to solve asking for the bonus'],
  reviews: [20, 'How many lost four-suit games to review'],
  first: [20_001, 'The first deal; the solver was tuned on lower ones'],
  suits: SUITS_OPTION,
  'time-limit': [DEFAULT_TIME_LIMIT, 'Milliseconds of processor time for each deal'],
  jobs: JOBS_OPTION,
  journal: JOURNAL_OPTION,
} as const;
type Options = Values<typeof OPTIONS>;

const TARGETS: Readonly<Record<SuitCount, string>> = {
  1: 'all won in 10 s, medians of 1000 ms and 100 moves',
  2: 'all won in 10 s, medians of 1000 ms and 110 moves',
  4: '299 of 300 won in 10 s, medians of 2000 ms and 150 moves',
};
/** The games to review are played by hints that think this little. */
const CASUAL_PLAYER = { weights: WEIGHTS, effort: 200, foresight: 0 };

interface Solving {
  readonly deal: number;
  readonly suits: SuitCount;
  /** Played before the solver begins. */
  readonly opening: string;
  readonly bonus: boolean;
  readonly timeLimit: number;
}

interface Solved extends Ending {
  readonly milliseconds: number;
  /** How far the process's peak rose, which says most of the first task that it does. */
  readonly megabytes: number;
}

function solve({ deal, suits, opening, bonus, timeLimit }: Solving): Solved {
  const position = replay(dealPosition(deal, suits), opening);
  const [began, memory] = [processorTime(), process.memoryUsage.rss()];
  const { moves } = runFor(searchWin({ position, bonus, timeLimit }), timeLimit);
  const milliseconds = Math.round(processorTime() - began);
  const megabytes = Math.round((1024 * process.resourceUsage().maxRSS - memory) / 1e6);
  return { ...endingOf(replay(position, moves)), milliseconds, megabytes };
}

interface Reviewed {
  readonly milliseconds: number;
  readonly found: boolean;
  readonly proved: boolean;
}

function review(deal: number): Reviewed {
  const start = dealPosition(deal, 4);
  const { actions } = followPlans(start, CASUAL_PLAYER);
  const began = processorTime();
  const { lastWinnable, moves, proved } = runFor(searchReview({ start, actions }), Infinity);
  const milliseconds = Math.round(processorTime() - began);
  const found = lastWinnable !== null;
  if (found && !isWon(replay(actions.slice(0, lastWinnable).reduce(after, start), moves))) {
    throw new Error(`Deal ${deal}: the review's line does not win.`);
  }
  return { milliseconds, found, proved };
}

function reportTimes(trials: readonly { milliseconds: number }[]): void {
  const times = trials.map(({ milliseconds }) => milliseconds);
  const [slow, slowest] = [0.95, 1].map((share) => Math.round(percentile(times, share)));
  console.log(
    `    processor ms   median ${describeMedian(times)}; 95% in ${slow}, all in ${slowest}`,
  );
}

async function benchSuits(suits: SuitCount, options: Options): Promise<void> {
  async function benchSolver(player: string, count: number, bonus: boolean): Promise<void> {
    if (count === 0) return;
    const task = { suits, opening: '', bonus, timeLimit: options['time-limit'] };
    const tasks = range(options.first, count).map((deal) => ({ deal, ...task }));
    const trials = await resume<Solving, Solved>(tasks, options);
    const unsolved = trials.filter(({ won }) => !won).map(({ deal }) => deal);
    reportEndings(player, trials);
    reportTimes(trials);
    if (unsolved.length > 0) console.log(`    deals not won  ${unsolved.join(' ')}`);
  }

  console.log(`\n${suits}-suit deals from ${options.first} (target: ${TARGETS[suits]})`);
  await benchSolver('Solver', options.deals, false);
  // Every one-suit win earns the bonus.
  if (suits > 1) await benchSolver('Asked for the bonus', options['bonus-deals'], true);
  const starts = range(options.first, options.deals).map((deal) => dealPosition(deal, suits));
  reportEndings('Greedy baseline', starts.map(playGreedily).map(endingOf));
}

async function benchMemory(options: Options): Promise<void> {
  console.log(
    '\nMemory added to a fresh process, at its peak, by four-suit deal 1 (target: 90 MB)',
  );
  for (const opening of ['', 'deal deal deal deal']) {
    const task: Solving = {
      deal: 1,
      suits: 4,
      opening,
      bonus: false,
      timeLimit: options['time-limit'],
    };
    const [{ megabytes, milliseconds, won }] = await shareOut<Solving, Solved>([task], 1);
    console.log(
      `  After "${opening}": ${megabytes} MB; ${won ? 'won' : 'no win'} in ${milliseconds} ms`,
    );
  }
}

async function benchReviews(options: Options): Promise<void> {
  const tasks: { lostDeal: number }[] = [];
  for (let deal = options.first; tasks.length < options.reviews; deal++) {
    if (!isWon(followPlans(dealPosition(deal, 4), CASUAL_PLAYER).end))
      tasks.push({ lostDeal: deal });
  }
  if (tasks.length === 0) return;
  console.log('\nReviews of lost four-suit games (target: a median of 6000 ms)');
  const trials = await resume<object, Reviewed>(tasks, options);
  const shareWith = (fact: 'found' | 'proved'): string =>
    describeShare(trials.filter((trial) => trial[fact]).length, trials.length);
  reportTimes(trials);
  console.log(`    a win found    ${shareWith('found')}`);
  console.log(`    next is proved ${shareWith('proved')}`);
}

async function bench(options: Options): Promise<void> {
  console.log('Spider solver. Ranges in brackets are 95% confidence intervals.');
  const suitCounts = suitCountsOf(options.suits);
  for (const suits of suitCounts) await benchSuits(suits, options);
  if (!suitCounts.includes(4)) return;
  await benchMemory(options);
  await benchReviews(options);
}

if (IS_WORKER) {
  serveTasks((task: Solving | { lostDeal: number }) =>
    'lostDeal' in task ? review(task.lostDeal) : solve(task),
  );
} else await runCommand('spider-solver', OPTIONS, bench);
