import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { format, resolveConfig } from 'prettier';
import type { SuitCount } from '../src/spider/cards';
import { dealPosition } from '../src/spider/deal';
import type { Weights } from '../src/spider/hints/appraiser';
import { WEIGHTS } from '../src/spider/hints/weights';
import { JOBS_OPTION, range, runCommand, type Values } from './spider/command';
import { addGame, addScaled, noEquations, stepped, type Equations } from './spider/fitting';
import { firstGuess } from './spider/first-guess';
import { IS_WORKER, serveTasks, shareOut } from './spider/jobs';
import { practise } from './spider/practice';
import { describeShare } from './statistics';

const OPTIONS = {
  rounds: [150, 'How many rounds to reach, counting those already saved'],
  games: [400, 'Games in a round'],
  effort: [3000, 'Positions in a search, once the first rounds are past'],
  first: [1_000_001, 'The first deal; the benchmarks use lower ones'],
  jobs: JOBS_OPTION,
  state: ['.cache/bench/spider-tuner.bin', 'Where progress is saved; delete it to begin anew'],
  output: ['src/spider/hints/weights.ts', 'Where the weights are written after each round'],
} as const;

/** The suits of successive games. */
const MIX: readonly SuitCount[] = [4, 2, 4, 2, 4, 2, 4, 2, 4, 2, 4, 2, 4, 2, 4, 2, 4, 2, 4, 1];

/** The first rounds have much to learn from hasty games, so the effort grows by this each round. */
const EFFORT_STEP = 30;
/** Fixed, so that the sums are rounded alike however many jobs there are. */
const GAMES_IN_BATCH = 50;

interface Batch {
  readonly weights: Weights;
  readonly effort: number;
  readonly deals: readonly number[];
}

interface Lesson {
  readonly equations: Equations;
  readonly games: readonly { suits: SuitCount; won: boolean }[];
}

interface State {
  readonly rounds: number;
  readonly games: number;
  readonly weights: Weights;
  readonly equations: Equations;
}

function playBatch({ weights, effort, deals }: Batch): Lesson {
  const equations = noEquations(weights);
  const games = deals.map((deal) => {
    const suits = MIX[deal % MIX.length];
    const { plans, won } = practise(dealPosition(deal, suits), weights, effort);
    addGame(equations, plans, won, weights);
    return { suits, won };
  });
  return { equations, games };
}

/** The share of a whole step to take. It falls, so that the noise of single rounds averages out. */
function rateIn(round: number): number {
  return 1 / (1.5 + round / 8);
}

async function playRound(state: State, options: Values<typeof OPTIONS>): Promise<State> {
  const { weights, equations } = state;
  const rounds = state.rounds + 1;
  const effort = Math.min(rounds * EFFORT_STEP, options.effort);
  const deals = range(options.first + state.games, options.games);
  const batches = range(0, Math.ceil(deals.length / GAMES_IN_BATCH)).map((batch): Batch => ({
    weights,
    effort,
    deals: deals.slice(batch * GAMES_IN_BATCH, (batch + 1) * GAMES_IN_BATCH),
  }));
  const lessons = await shareOut<Batch, Lesson>(batches, options.jobs);
  equations.forEach((row, place) => {
    // The last step has answered the earlier errors. Their slopes fade, and shorten this one.
    row[equations.length] = 0;
    addScaled(row, row, -rateIn(rounds));
    for (const lesson of lessons) addScaled(row, lesson.equations[place], 1);
  });
  const results = [4, 2, 1].map((suits) => {
    const games = lessons.flatMap(({ games }) => games).filter((game) => game.suits === suits);
    return `${suits}: ${describeShare(games.filter(({ won }) => won).length, games.length)}`;
  });
  console.log(`Round ${rounds}, won by suits. ${results.join('; ')}`);
  return {
    rounds,
    games: state.games + deals.length,
    weights: stepped(weights, equations),
    equations,
  };
}

async function writeWeights(path: string, weights: Weights): Promise<void> {
  const json = JSON.stringify(weights, (_, value) =>
    typeof value === 'number' ? Math.round(value) : value,
  );
  const source = `import type { Weights } from './appraiser';

    /** Written by \`npm run bench -- spider-tuner\`. They are fitted together: one alone says little. */
    export const WEIGHTS: Weights = ${json};`;
  const style = await resolveConfig(OPTIONS.output[0]);
  writeFileSync(path, await format(source, { ...style, parser: 'typescript' }));
}

async function tune(options: Values<typeof OPTIONS>): Promise<void> {
  const weights = firstGuess(WEIGHTS);
  let state: State = { rounds: 0, games: 0, weights, equations: noEquations(weights) };
  if (existsSync(options.state)) state = deserialize(readFileSync(options.state));
  if (state.equations.length !== noEquations(WEIGHTS).length) {
    throw new Error(`${options.state} was saved for other features. Delete it to begin anew.`);
  }
  console.log(`${state.rounds} of ${options.rounds} rounds are saved in ${options.state}.`);
  while (state.rounds < options.rounds) {
    state = await playRound(state, options);
    writeFileSync(`${options.state}.new`, serialize(state));
    renameSync(`${options.state}.new`, options.state);
    await writeWeights(options.output, state.weights);
  }
}

if (IS_WORKER) serveTasks(playBatch);
else await runCommand('spider-tuner', OPTIONS, tune);
