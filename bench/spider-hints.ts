import { parseArgs } from 'node:util';
import { SUIT_COUNTS, type SuitCount } from '../src/spider/cards';
import { dealPosition } from '../src/spider/deal';
import { searchHint, type Advice } from '../src/spider/hints';
import { sightOf } from '../src/spider/hints/sight';
import { applyAction } from '../src/spider/moves';
import { isWon, type Position } from '../src/spider/position';
import { earnsBonus } from '../src/spider/score';
import { playGreedily } from './greedy-player';
import { median, medianInterval, percentile, wilsonInterval } from './statistics';

const USAGE = `npm run bench -- spider-hints [options]

  --deals N    How many deals to play for each number of suits (40)
  --first N    The first deal number (20001; the weights were tuned on lower ones)
  --suits N    Only 1, 2 or 4 suits (each in turn)`;

const TARGET_SHARES: Readonly<Record<SuitCount, number>> = { 1: 0.95, 2: 0.7, 4: 0.3 };
const TARGET_MILLISECONDS = 300;

/** The hint for the last position of a line. */
function hintFor(line: readonly Position[]): Advice | null {
  const [position, ...earlier] = line.toReversed();
  const search = searchHint(sightOf(position, earlier));
  for (;;) {
    const slice = search.next();
    if (slice.done) return slice.value;
  }
}

/** Plays every hint through the real rules, and adds the time that each took to `times`. */
function followHints(start: Position, times: number[]): Position {
  const line = [start];
  for (let position = start; ; line.push(position)) {
    const began = performance.now();
    const advice = hintFor(line);
    times.push(performance.now() - began);
    if (!advice) return position;
    const played = applyAction(position, advice.action);
    if (!played.ok) throw new Error(`A hint in deal ${start.deal} is illegal.`);
    position = played.value;
  }
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function describeShare(count: number, total: number): string {
  const { low, high } = wilsonInterval(count, total);
  return `${count}/${total} = ${percent(count / total)} (${percent(low)} to ${percent(high)})`;
}

function reportGames(player: string, ends: readonly Position[]): void {
  const wins = ends.filter(isWon);
  console.log(`  ${player}: won ${describeShare(wins.length, ends.length)}`);
  if (wins.length === 0) return;
  const moves = wins.map(({ moveCount }) => moveCount);
  const { low, high } = medianInterval(moves);
  console.log(`    moves in a win: median ${median(moves)} (${low} to ${high})`);
  console.log(`    with the bonus: ${describeShare(wins.filter(earnsBonus).length, wins.length)}`);
}

function reportTimes(times: readonly number[]): void {
  const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
  const [p95, worst] = [0.95, 1].map((share) => percentile(times, share).toFixed(1));
  console.log(
    `    time of ${times.length} hints: mean ${mean.toFixed(1)} ms, ` +
      `95th percentile ${p95} ms (target ${TARGET_MILLISECONDS}), worst ${worst} ms`,
  );
}

function bench(suits: SuitCount, first: number, count: number): void {
  const target = percent(TARGET_SHARES[suits]);
  console.log(`\n${suits}-suit deals ${first} to ${first + count - 1} (target ${target} won)`);
  const starts = Array.from({ length: count }, (_, index) => dealPosition(first + index, suits));
  const times: number[] = [];
  const ends = starts.map((start) => followHints(start, times));
  reportGames('Following hints', ends);
  reportTimes(times);
  reportGames('Greedy baseline', starts.map(playGreedily));
}

function positive(name: string, text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new Error(`--${name} must be a positive whole number, not "${text}".`);
}

function main(): void {
  const { values: options } = parseArgs({
    options: {
      deals: { type: 'string', default: '40' },
      first: { type: 'string', default: '20001' },
      suits: { type: 'string' },
      help: { type: 'boolean' },
    },
  });
  if (options.help) return console.log(USAGE);
  const [first, count] = [positive('first', options.first), positive('deals', options.deals)];
  const chosen = SUIT_COUNTS.filter((suits) => String(suits) === (options.suits ?? String(suits)));
  if (chosen.length === 0) throw new Error(`--suits must be 1, 2 or 4, not "${options.suits}".`);
  console.log('Spider hints, with no undo. Ranges are 95% confidence intervals.');
  for (const suits of chosen) bench(suits, first, count);
}

try {
  main();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
