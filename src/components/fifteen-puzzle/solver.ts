import type { ChangeOf, GameSolver, HintNotice, PlayedOf } from '../../applet/definition';
import { SolverClient, type SearchControl } from '../../applet/solver/client';
import { isGoal, type Board } from '../../fifteen/board';
import { Guide, type HintReason } from '../../fifteen/guide';
import { OPPOSITE, tilesMovedBy, type Slide } from '../../fifteen/moves';
import { readSlides } from '../../fifteen/notation';
import { isSolvable, parityOf } from '../../fifteen/parity';
import type { Question } from '../../fifteen/solver';
import { IMPOSSIBLE, UNKNOWN, type Solution } from '../../game/search';
import { joined } from '../../game/catalogue';
import type { Fifteen } from './context';
import { say } from '../../fifteen/words';
import program from './worker?self-contained';

export const worker = new SolverClient<Question, Solution>(program);

/** The search behind a hint, in milliseconds: with a worker to start, the hint takes under 300. */
const HINT_TIME = 130;

export async function solveBoard(
  board: Board,
  timeLimit: number,
  control: SearchControl,
): Promise<Solution> {
  if (!isSolvable(board)) return { ...IMPOSSIBLE };
  return (await worker.ask({ board, timeLimit }, timeLimit, control)) ?? { ...UNKNOWN };
}

export function slidesOf({ moves }: Solution): Slide[] {
  const slides = readSlides(moves);
  return slides.ok ? slides.value : [];
}

export function createSolver(): GameSolver<Fifteen> {
  const guide = new Guide();

  function follow(change: ChangeOf<Fifteen>): void {
    if (change.kind === 'start') {
      guide.forget();
    } else if (change.kind === 'undo') {
      const { direction, count } = change.undone.action;
      guide.follow({ direction: OPPOSITE[direction], count });
    } else {
      for (const slide of change.actions) guide.follow(slide);
    }
  }

  async function solve(board: Board, timeLimit: number, control: SearchControl): Promise<Solution> {
    const solution = await solveBoard(board, timeLimit, control);
    if (control.signal.aborted) return { ...UNKNOWN };
    if (solution.outcome === 'solved') guide.consider(board, slidesOf(solution), solution.optimal);
    return solution;
  }

  async function hint(
    { history }: PlayedOf<Fifteen>,
    control: SearchControl,
  ): Promise<HintNotice<Fifteen>> {
    const { board } = history.position;
    if (isGoal(board)) return { hint: null, text: say('inOrder') };
    if (!isSolvable(board)) {
      return { hint: null, text: say('unsolvable', parityOf(board)) };
    }
    if (guide.isWorthSearching(board.tiles.length)) await solve(board, HINT_TIME, control);
    // A slow machine may need longer for its first solution.
    for (let time = 2 * HINT_TIME; !guide.next && !control.signal.aborted; time *= 2) {
      await solve(board, time, control);
    }
    const { next: direction, distance } = guide;
    if (!direction || control.signal.aborted) return { hint: null, text: say('noAnswer') };

    const action = { direction, count: 1 };
    const reason: HintReason = distance === null ? 'good-path' : 'shortest-path';
    const [tile] = tilesMovedBy(board, action);
    return {
      hint: { action, reason, distance },
      text: joined([
        say('hint', { tile, direction }),
        ...(distance === null ? [] : [say('distance', { moves: distance })]),
      ]),
    };
  }

  return {
    follow,
    hint,
    solve: ({ board }, { timeLimit }, control) => solve(board, timeLimit, control),
  };
}
