import type { Adviser, Counsel } from '../../applet/assistant';
import { SolverClient, type Asking } from '../../applet/solver/client';
import { isGoal, type Board } from '../../fifteen/board';
import { Guide, type HintReason } from '../../fifteen/guide';
import { OPPOSITE, tilesMovedBy, type Slide } from '../../fifteen/moves';
import { readSlides } from '../../fifteen/notation';
import { isSolvable, parityOf } from '../../fifteen/parity';
import type { Position } from '../../fifteen/rules';
import type { Question } from '../../fifteen/solver';
import { IMPOSSIBLE, UNKNOWN, type Solution } from '../../game/search';
import type { Session } from '../../game/session';
import { label, say } from './wording';
import program from './worker?self-contained';

export const solver = new SolverClient<Question, Solution>(program);

/** The search behind a hint, in milliseconds: with a worker to start, the hint takes under 300. */
const HINT_TIME = 130;

export async function solveBoard(
  board: Board,
  timeLimit: number,
  asking: Asking,
): Promise<Solution> {
  if (!isSolvable(board)) return { ...IMPOSSIBLE };
  return (await solver.ask({ board, timeLimit }, timeLimit, asking)) ?? { ...UNKNOWN };
}

export function slidesOf({ moves }: Solution): Slide[] {
  const slides = readSlides(moves);
  return slides.ok ? slides.value : [];
}

export function createAdviser(session: Session<Position, Slide>): Adviser<Slide> {
  const guide = new Guide();
  session.onChange((change) => {
    if (change.kind === 'start') {
      guide.forget();
    } else if (change.kind === 'undo') {
      const { direction, count } = change.undone.action;
      guide.follow({ direction: OPPOSITE[direction], count });
    } else {
      for (const slide of change.actions) guide.follow(slide);
    }
  });

  async function solve(timeLimit: number, asking: Asking): Promise<Solution> {
    const { board } = session.position;
    const solution = await solveBoard(board, timeLimit, asking);
    if (asking.signal.aborted) return { ...UNKNOWN };
    if (solution.outcome === 'solved') guide.consider(board, slidesOf(solution), solution.optimal);
    return solution;
  }

  async function hint(asking: Asking): Promise<Counsel<Slide>> {
    const { board } = session.position;
    if (isGoal(board)) return { suggestion: null, text: label('inOrder') };
    if (!isSolvable(board)) {
      return { suggestion: null, text: say({ kind: 'unsolvable', ...parityOf(board) }) };
    }
    if (guide.isWorthSearching(board.tiles.length)) await solve(HINT_TIME, asking);
    // A slow machine may need longer for its first solution.
    for (let time = 2 * HINT_TIME; !guide.next && !asking.signal.aborted; time *= 2) {
      await solve(time, asking);
    }
    const { next: direction, distance } = guide;
    if (!direction || asking.signal.aborted) return { suggestion: null, text: label('noAnswer') };

    const action = { direction, count: 1 };
    const reason: HintReason = distance === null ? 'good-path' : 'shortest-path';
    const [tile] = tilesMovedBy(board, action);
    return {
      suggestion: { action, reason, distance },
      text: say({ kind: 'hint', tile, direction, distance }),
    };
  }

  return { hint, solve: ({ timeLimit }, asking) => solve(timeLimit, asking) };
}
