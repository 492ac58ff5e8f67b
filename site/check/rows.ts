import { markOf, type Marking } from '../exercise/marks';
import type { Tag } from '../shared/games';
import type { Result, Submission } from './submissions';

/** The fewest moves known to win. */
export interface Shortest {
  readonly moveCount: number;
  readonly isProved: boolean;
}

/** What the results are held against. */
export interface Standard {
  readonly tag: Tag;
  /** The assigned position, in the notation, unless each student had their own. */
  readonly start?: string;
  readonly shortest?: Shortest;
  /** Absent while it lacks its target. */
  readonly marking?: Marking;
}

export interface Row extends Submission {
  /** Unknown when the exercise fixes no game. */
  readonly isAssigned?: boolean;
  readonly shortest?: Shortest;
  readonly mark?: number;
  /** Rows with the same start and the same moves share a number, from 1. */
  readonly twinGroup?: number;
}

/** The submissions in the order of their names, each held against the standard. */
export function rowsOf(submissions: readonly Submission[], standard?: Standard): Row[] {
  const collator = new Intl.Collator(undefined, { numeric: true });
  const sorted = submissions.toSorted(
    (a, b) => Number(!a.name) - Number(!b.name) || collator.compare(a.name, b.name),
  );
  const twinGroups = twinGroupsOf(sorted);
  return sorted.map((submission) => ({
    ...submission,
    ...(submission.result && standard && assess(submission.result, standard)),
    twinGroup: twinGroups.get(submission),
  }));
}

function assess(result: Result, { tag, start, shortest, marking }: Standard): Partial<Row> {
  if (start === undefined) return {};
  if (result.tag !== tag || result.start !== start) return { isAssigned: false, mark: 0 };
  const mark = marking && !result.isAbridged ? markOf(result, marking) : undefined;
  return { isAssigned: true, shortest, mark };
}

function twinGroupsOf(submissions: readonly Submission[]): Map<Submission, number> {
  const byGame = new Map<string, Submission[]>();
  for (const submission of submissions) {
    const { result } = submission;
    if (!result?.moveCount) continue;
    const game = `${result.start}:${spelling(result)}`;
    byGame.set(game, [...(byGame.get(game) ?? []), submission]);
  }
  // One student who hands in twice has copied nobody.
  const groups = [...byGame.values()].filter(
    (group) => new Set(group.map((member) => member.name || member)).size > 1,
  );
  return new Map(groups.flatMap((group, index) => group.map((member) => [member, index + 1])));
}

/** One spelling for each list of moves: `R2 u` and `R R U` are the same. */
function spelling({ tag, moves }: Result): string {
  const bare = moves.toUpperCase().replace(/[\s,]+/g, tag === 'spider-marne' ? ' ' : '');
  return tag === 'spider-marne'
    ? bare.trim()
    : bare.replace(/(\D)(\d+)/g, (_, letter: string, count: string) => letter.repeat(+count));
}
