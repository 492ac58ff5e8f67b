import * as v from 'valibot';
import { readDocument } from './document';
import type { Problem } from './problem';
import { ok, type Result } from './result';
import { wholeNumber } from './schema';

export const RECORDS_VERSION = 1;

const tally = v.object({
  played: wholeNumber,
  won: wholeNumber,
  best: v.nullable(v.number()),
  bestTime: v.nullable(wholeNumber),
});

export type Tally = v.InferOutput<typeof tally>;

/** One tally for each category: a size of board, or a number of suits. */
export type Records = Readonly<Record<string, Tally>>;

/** How one game's results are grouped and compared. */
export interface Ranking<Position> {
  categoryOf(position: Position): string;
  resultOf(won: Position): number;
  better(one: number, other: number): number;
}

const NO_GAMES: Tally = { played: 0, won: 0, best: null, bestTime: null };

export function withGamePlayed(records: Records, category: string): Records {
  const before = records[category] ?? NO_GAMES;
  return { ...records, [category]: { ...before, played: before.played + 1 } };
}

export function withGameWon<Position>(
  records: Records,
  ranking: Ranking<Position>,
  position: Position,
  time: number,
): Records {
  const category = ranking.categoryOf(position);
  const result = ranking.resultOf(position);
  const { played, won, best, bestTime } = records[category] ?? NO_GAMES;
  return {
    ...records,
    [category]: {
      // The records may have been reset since the game began.
      played: Math.max(played, won + 1),
      won: won + 1,
      best: ranking.better(best ?? result, result),
      bestTime: Math.min(bestTime ?? time, time),
    },
  };
}

export function writeRecords(game: string, records: Records): string {
  return JSON.stringify({ game, version: RECORDS_VERSION, records });
}

export function readRecords(game: string, text: string): Result<Records, Problem> {
  const schema = v.object({ records: v.record(v.string(), tally) });
  const document = readDocument(text, { game, version: RECORDS_VERSION }, schema);
  return document.ok ? ok(document.value.records) : document;
}
