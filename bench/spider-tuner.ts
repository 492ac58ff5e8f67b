import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { format, resolveConfig } from 'prettier';
import type { SuitCount } from '../src/spider/cards';
import { dealPosition } from '../src/spider/deal';
import type { Weights } from '../src/spider/hints/appraiser';
import { WEIGHTS } from '../src/spider/hints/weights';
import { isWon } from '../src/spider/position';
import { JOBS_OPTION, range, runCommand, type Values } from './spider/command';
import { addGame, addScaled, noEquations, stepped, type Equations } from './spider/fitting';
import { IS_WORKER, serveTasks, shareOut } from './spider/jobs';
import { followPlans } from './spider/playing';
import { describeShare } from './statistics';

const OPTIONS = {
  rounds: [10, 'How many rounds to reach, counting those already saved'],
  games: [1200, 'Games in a round'],
  effort: [1200, 'Positions in a search'],
  first: [1_000_001, 'The first deal; the benchmarks use lower ones'],
  jobs: JOBS_OPTION,
  state: ['.cache/bench/spider-tuner.bin', 'Where progress is saved; delete it to begin anew'],
  output: ['src/spider/hints/weights.ts', 'Where the weights are written after each round'],
} as const;

/** The suits of successive games. */
const MIX: readonly SuitCount[] = [4, 2, 4, 2, 4, 2, 4, 2, 4, 2, 4, 2, 4, 2, 4, 2, 4, 2, 4, 1];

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
    const { end, plans } = followPlans(dealPosition(deal, suits), {
      weights,
      effort,
      foresight: 0,
    });
    addGame(equations, plans, isWon(end), weights);
    return { suits, won: isWon(end) };
  });
  return { equations, games };
}

async function playRound(state: State, options: Values<typeof OPTIONS>): Promise<State> {
  const { weights, equations } = state;
  const { jobs, effort } = options;
  const deals = range(options.first + state.games, options.games);
  const batches = range(0, jobs).map((job): Batch => ({
    weights,
    effort,
    deals: deals.filter((_, index) => index % jobs === job),
  }));
  const lessons = await shareOut<Batch, Lesson>(batches, jobs);
  equations.forEach((row, place) => {
    // The last step has answered the earlier errors; their slopes remain, and steady this one.
    row[equations.length] = 0;
    for (const lesson of lessons) addScaled(row, lesson.equations[place], 1);
  });
  const results = [4, 2, 1].map((suits) => {
    const games = lessons.flatMap(({ games }) => games).filter((game) => game.suits === suits);
    return `${suits}: ${describeShare(games.filter(({ won }) => won).length, games.length)}`;
  });
  const rounds = state.rounds + 1;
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
  let state: State = { rounds: 0, games: 0, weights: WEIGHTS, equations: noEquations(WEIGHTS) };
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
