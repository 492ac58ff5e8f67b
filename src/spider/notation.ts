import { fail, ok, type Result } from '../game/result';
import { itemsOf } from '../game/text';
import { SUITS, SUIT_SYMBOLS, type Face, type Suit } from './cards';
import { fittingMove, type Action } from './moves';
import { PILE_COUNT, type Position } from './position';

export type NotationProblem = { kind: 'bad-action' } | { kind: 'no-such-pile'; number: number };

const RANK_LETTERS = 'A23456789TJQK';

/** What French and German cards show, and a ten in figures. */
const OTHER_RANKS: Partial<Record<string, string>> = { 10: 'T', V: 'J', B: 'J', D: 'Q', R: 'K' };

export function readSuit(token: string): Suit | undefined {
  return SUITS.find((suit) => token.toUpperCase() === suit || token === SUIT_SYMBOLS[suit]);
}

export function readCard(token: string): Face | undefined {
  const [, letter = '?', mark = ''] = /^(10|.)(.)$/.exec(token.toUpperCase()) ?? [];
  const rank = RANK_LETTERS.indexOf(OTHER_RANKS[letter] ?? letter) + 1;
  const suit = readSuit(mark);
  return rank > 0 && suit ? { rank, suit } : undefined;
}

export function writeRank(rank: number): string {
  return RANK_LETTERS[rank - 1];
}

export function writeCard({ rank, suit }: Face): string {
  return writeRank(rank) + suit;
}

/** Spaces inside an action, as in `3 - 7 x 2`, do not split it. */
export function splitActions(text: string): string[] {
  return itemsOf(text.replace(/\s+/g, ' ').replace(/ ?([-x\xd7]) ?(?=\d)/gi, '$1'));
}

export function readAction(token: string, position: Position): Result<Action, NotationProblem> {
  const word = token.toLowerCase();
  if (word === 'deal') return ok({ kind: 'deal' });
  const [, source, target, count] =
    /^(bury|\d{1,9})-(\d{1,9})(?:[x\xd7](\d{1,9}))?$/.exec(word) ?? [];
  const isBury = source === 'bury';
  if (!source || (count && (isBury || Number(count) === 0))) return fail({ kind: 'bad-action' });

  const numbers = (isBury ? [target] : [source, target]).map(Number);
  const number = numbers.find((pile) => pile < 1 || pile > PILE_COUNT);
  if (number !== undefined) return fail({ kind: 'no-such-pile', number });

  const [from, to] = numbers.map((pile) => pile - 1);
  if (isBury) return ok({ kind: 'bury', pile: from });
  return ok(
    count ? { kind: 'move', from, to, count: Number(count) } : fittingMove(position, from, to),
  );
}

export function writeAction(action: Action): string {
  switch (action.kind) {
    case 'move':
      return `${action.from + 1}-${action.to + 1}x${action.count}`;
    case 'deal':
      return 'deal';
    case 'bury':
      return `bury-${action.pile + 1}`;
  }
}

export function writeActions(actions: readonly Action[]): string {
  return actions.map(writeAction).join(' ');
}
