import { parseArgs } from 'node:util';
import { DEFAULT_TIME_LIMIT, runSearch } from '../src/game/run-search';
import { SUIT_COUNTS, type SuitCount } from '../src/spider/cards';
import { dealPosition } from '../src/spider/deal';
import { applyAction } from '../src/spider/moves';
import { readAction, splitActions } from '../src/spider/notation';
import { isWon, type Position } from '../src/spider/position';
import { earnsBonus } from '../src/spider/score';
import { searchWin, type SolveQuestion } from '../src/spider/solver';
import { playGreedily } from './greedy-player';
import { describeMedian, describeShare, percentile } from './statistics';

/** Each is a whole number, given as `--name N`. */
const OPTIONS = {
  deals: { initial: 50, meaning: 'How many deals to solve for each number of suits' },
  'bonus-deals': { initial: 20, meaning: 'How many to solve asking for the bonus' },
  first: { initial: 20_001, meaning: 'The first deal; the solver was tuned on lower ones' },
  suits: { initial: 0, meaning: 'Only 1, 2 or 4 suits, or 0 for each in turn' },
  'time-limit': { initial: DEFAULT_TIME_LIMIT, meaning: 'Milliseconds for each deal' },
};
type Options = Record<keyof typeof OPTIONS, number>;

const TARGETS: Readonly<Record<SuitCount, string>> = {
  1: 'all won in 10 s, medians of 1000 ms and 100 moves',
  2: 'all won in 10 s, medians of 1000 ms and 110 moves',
  4: '95% won in 10 s, medians of 2000 ms and 150 moves',
};

interface Trial {
  /** Where the solver's moves lead by the real rules. */
  readonly end: Position;
  readonly milliseconds: number;
  /** Over all threads. Unlike the time on the clock, this says little of the machine's load. */
  readonly processorMilliseconds: number;
  /** The most that the heap and array buffers grew by, garbage included. */
  readonly megabytes: number;
}

function megabytesInUse(): number {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

function replay(start: Position, moves: string): Position {
  return splitActions(moves).reduce((position, token) => {
    const action = readAction(token, position);
    const played = action.ok ? applyAction(position, action.value) : action;
    if (!played.ok) throw new Error(`Deal ${start.deal}: ${token} is illegal.`);
    return played.value;
  }, start);
}

async function solve(question: SolveQuestion): Promise<Trial> {
  globalThis.gc?.();
  const before = megabytesInUse();
  let peak = before;
  const began = performance.now();
  const usage = process.cpuUsage();
  const { moves } = await runSearch(searchWin(question), {
    timeLimit: question.timeLimit,
    onProgress: () => (peak = Math.max(peak, megabytesInUse())),
  });
  const milliseconds = performance.now() - began;
  const { user, system } = process.cpuUsage(usage);
  const end = replay(question.position, moves);
  return {
    end,
    milliseconds,
    processorMilliseconds: (user + system) / 1000,
    megabytes: peak - before,
  };
}

function reportEnds(player: string, ends: readonly Position[]): void {
  const wins = ends.filter(isWon);
  const shareOfWins = (holds: (win: Position) => boolean): string =>
    describeShare(wins.filter(holds).length, wins.length);
  console.log(`  ${player}: won ${describeShare(wins.length, ends.length)}`);
  if (wins.length === 0) return;
  console.log(`    median moves   ${describeMedian(wins.map((win) => win.moveCount))}`);
  console.log(`    with the bonus ${shareOfWins(earnsBonus)}`);
  console.log(`    with a burial  ${shareOfWins((win) => win.buried !== null)}`);
}

async function benchSolver(player: string, questions: readonly SolveQuestion[]): Promise<void> {
  if (questions.length === 0) return;
  const trials: Trial[] = [];
  for (const question of questions) trials.push(await solve(question));
  const ends = trials.map((trial) => trial.end);
  const times = trials.map((trial) => Math.round(trial.milliseconds));
  const processorTimes = trials.map((trial) => Math.round(trial.processorMilliseconds));
  const [slow, slowest] = [0.95, 1].map((share) => Math.round(percentile(times, share)));
  const peak = Math.round(Math.max(...trials.map((trial) => trial.megabytes)));
  const unsolved = ends.filter((end) => !isWon(end)).map((end) => end.deal);
  reportEnds(player, ends);
  console.log(`    median ms      ${describeMedian(times)}; 95% in ${slow}, all in ${slowest}`);
  console.log(`    processor ms   ${describeMedian(processorTimes)}`);
  console.log(`    peak memory    ${peak} MB (target 200)`);
  if (unsolved.length > 0) console.log(`    deals not won  ${unsolved.join(' ')}`);
}

async function benchSuits(suits: SuitCount, options: Options): Promise<void> {
  const starts = (length: number): Position[] =>
    Array.from({ length }, (_, index) => dealPosition(options.first + index, suits));
  const questions = (count: number, bonus: boolean): SolveQuestion[] =>
    starts(count).map((position) => ({ position, bonus, timeLimit: options['time-limit'] }));

  console.log(`\n${suits}-suit deals from ${options.first} (target: ${TARGETS[suits]})`);
  await benchSolver('Solver', questions(options.deals, false));
  // Every one-suit win earns the bonus.
  if (suits > 1) await benchSolver('Asked for the bonus', questions(options['bonus-deals'], true));
  reportEnds('Greedy baseline', starts(options.deals).map(playGreedily));
}

function readOptions(): Options {
  const entries = Object.entries(OPTIONS);
  const { values } = parseArgs({
    options: Object.fromEntries(entries.map(([name]) => [name, { type: 'string' }] as const)),
  });
  const numbers = entries.map(([name, { initial }]) => {
    const text = String(values[name] ?? initial);
    if (!/^\d+$/.test(text)) throw new Error(`--${name} must be a whole number, not "${text}".`);
    return [name, Number(text)];
  });
  return Object.fromEntries(numbers) as Options;
}

function printUsage(): void {
  console.log('npm run bench -- spider-solver [options]\n');
  for (const [name, { initial, meaning }] of Object.entries(OPTIONS)) {
    console.log(`  ${`--${name} N`.padEnd(17)}${meaning} (${initial})`);
  }
}

async function main(): Promise<void> {
  if (process.argv.includes('--help')) return printUsage();
  const options = readOptions();
  const suitCounts = SUIT_COUNTS.filter((suits) => [0, suits].includes(options.suits));
  if (suitCounts.length === 0) throw new Error(`There is no game of ${options.suits} suits.`);
  console.log('Spider solver. Ranges in brackets are 95% confidence intervals.');
  for (const suits of suitCounts) await benchSuits(suits, options);
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
