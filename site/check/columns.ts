// What is said of each row, on the screen and in the CSV alike.
import { language } from '../shared/language';
import { csvOf, type Cell } from './csv';
import type { Row } from './rows';
import { texts } from './texts';

type ColumnName = keyof ReturnType<typeof texts>['columns'];

export interface Column {
  readonly name: ColumnName;
  readonly heading: string;
  cell(row: Row): Cell;
}

const MOST_TWINS_NAMED = 3;

function yesOrNo(answer?: boolean): Cell {
  if (answer === undefined) return undefined;
  return answer ? texts().yes : texts().no;
}

export const nameOf = ({ name }: Row): string => name || texts().unnamed;

export const hasWon = ({ result }: Row): boolean => result?.status === 'won';

const secondsOf = ({ result }: Row): number | undefined =>
  result && Math.floor(result.elapsed / 1000);

function clockOf(row: Row): Cell {
  const seconds = secondsOf(row);
  if (seconds === undefined) return undefined;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function notesOf(row: Row, rows: readonly Row[]): string {
  const { problem, signedAs, result, twinGroup } = row;
  const notes = [
    typeof problem === 'string' ? texts().problems[problem] : problem?.[language()],
    result?.isAbridged && texts().abridged,
    signedAs && texts().signedAs(signedAs),
    twinGroup && texts().twins(twinGroup, twinsOf(row, rows)),
  ];
  return notes.filter(Boolean).join(' ');
}

function twinsOf(row: Row, rows: readonly Row[]): string {
  const twins = rows.filter((other) => other !== row && other.twinGroup === row.twinGroup);
  const names = twins.slice(0, MOST_TWINS_NAMED).map(nameOf);
  if (twins.length > names.length) names.push(texts().andMore(twins.length - names.length));
  return new Intl.ListFormat(language()).format(names);
}

/** These columns, less those that have nothing to say of any row. */
export function columnsOf(rows: readonly Row[], names: readonly ColumnName[]): Column[] {
  const cells: Partial<Record<ColumnName, Column['cell']>> = {
    name: ({ name }) => name,
    assigned: ({ isAssigned }) => yesOrNo(isAssigned),
    won: (row) => yesOrNo(row.result && hasWon(row)),
    moves: ({ result }) => result?.moveCount,
    shortest: ({ shortest }) => (shortest?.isProved ? shortest.moveCount : undefined),
    bestFound: ({ shortest }) => (shortest?.isProved ? undefined : shortest?.moveCount),
    score: ({ result }) => result?.score,
    help: ({ result }) => yesOrNo(result?.assisted),
    time: clockOf,
    seconds: secondsOf,
    mark: ({ mark }) => mark,
    notes: (row) => notesOf(row, rows),
    file: ({ path }) => path,
  };
  return names.flatMap((name) => {
    const cell = cells[name];
    const isUsed = cell && rows.some((row) => cell(row) !== undefined);
    return isUsed ? [{ name, heading: texts().columns[name], cell }] : [];
  });
}

/** Between the name and the time. */
export const OUTCOME_COLUMNS = [
  'assigned',
  'won',
  'moves',
  'shortest',
  'bestFound',
  'score',
  'help',
] as const;

export function csvFileOf(rows: readonly Row[]): File {
  const columns = columnsOf(rows, ['name', ...OUTCOME_COLUMNS, 'seconds', 'mark', 'notes', 'file']);
  const lines = rows.map((row) => columns.map((column) => column.cell(row)));
  const csv = csvOf([columns.map(({ heading }) => heading), ...lines], texts().csvSeparator);
  return new File([csv], `${texts().csvName}.csv`, { type: 'text/csv' });
}
