import { after, finish } from '../../../bench/spider/playing';
import { searchHint, type PlannedHint } from '../../../src/spider/hints';
import { sightOf } from '../../../src/spider/hints/sight';
import { writeCard } from '../../../src/spider/notation';
import type { Position } from '../../../src/spider/position';
import { layout } from '../../support/spider';

export { after, finish, layout };

/** The same for two positions that look alike. */
export function appearance({ piles, stock, buried }: Position): string {
  const table = piles.map(({ hidden, cards }) => hidden.length + cards.map(writeCard).join(''));
  return `${table.join('/')} ${stock.length} ${buried === null}`;
}

export function hintFor(position: Position, earlier: readonly Position[] = []): PlannedHint | null {
  return finish(searchHint(sightOf(position, earlier)));
}

export interface Turn extends PlannedHint {
  readonly before: Position;
  readonly after: Position;
}

/** Plays hints through the real rules until there are none, or `limit` are played. */
export function followHints(start: Position, limit = 1000, before: Position[] = []): Turn[] {
  const turns: Turn[] = [];
  const earlier = [...before];
  let position = start;
  while (turns.length < limit) {
    const hint = hintFor(position, earlier);
    if (!hint) break;
    earlier.unshift(position);
    position = after(position, hint.action);
    turns.push({ ...hint, before: earlier[0], after: position });
  }
  return turns;
}

/** Stock-less, with no move: one king lies alone on a two, and nothing else can be buried. */
export const ONLY_BURYING = layout(`
  2S | KS / | 3S 4S 5S 6S 8S KS / | 9S TS JS QS 2S KS / | 3S 4S 5S 6S AS / | 8S 9S TS JS QS AS /
  | 2S 3S 4S AS / | 5S 6S 7S / | 9S 7S / | TS 7S / | QS 8S JS / / S S S S S`);
