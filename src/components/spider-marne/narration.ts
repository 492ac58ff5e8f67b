import { WIN_LINE } from '../../game/log';
import { stepsOf, type Step } from '../../game/rules';
import type { Change, Happening } from '../../game/session';
import { joined, type Message } from '../../game/wording';
import { isDeadEnd } from '../../spider/hints/dead-end';
import { buriablePiles, isStuck, type Action } from '../../spider/moves';
import { PILE_COUNT, dealsLeft, isWon, type Position } from '../../spider/position';
import { spiderRules } from '../../spider/rules';
import { bonusStillPossible, earnsBonus, scoreOf } from '../../spider/score';
import { spoken, written, type Entry } from './wording/entries';
import { label } from './wording/labels';

type Voice = (entry: Entry) => Message;

export function* logLines(happening: Happening<Position, Action>): Generator<Message> {
  switch (happening.kind) {
    case 'refusal':
      yield written({ kind: 'refusal', reason: happening.reason });
      break;
    case 'play':
    case 'redo':
      for (const step of stepsOf(spiderRules, happening.before, happening.actions)) {
        yield* tellStep(step, written);
      }
      if (isStuck(happening.after)) yield label('stuck');
      break;
    case 'start':
    case 'undo':
      yield* tellChange(happening, written);
  }
}

export function sentence(change: Change<Position, Action>): Message {
  const parts = [...tellChange(change, spoken)];
  if (isStuck(change.after)) parts.push(label('stuck'));
  else if (isDeadEnd(change.after)) parts.push(deadEndWarning(change.after));
  return joined(parts);
}

export function deadEndWarning(position: Position): Message {
  const wayOut = buriablePiles(position).length > 0 ? [label('buryRemains')] : [];
  return joined([label('deadEnd'), ...wayOut]);
}

function* tellChange(change: Change<Position, Action>, voice: Voice): Generator<Message> {
  if (change.kind === 'start') {
    const { deal, suits } = change.after;
    const isResumed = change.origin === 'loaded' || change.origin === 'resumed';
    yield voice({ kind: 'start', deal, suits, isResumed });
  } else if (change.kind === 'undo') {
    yield voice({ kind: 'undo', undone: voice(entryOf(change.undone)) });
  } else if (change.actions.length === 1) {
    yield* tellStep({ ...change, action: change.actions[0] }, voice);
  } else {
    yield isWon(change.after) ? WIN_LINE : voice({ kind: 'score', score: scoreOf(change.after) });
  }
}

function* tellStep(step: Step<Position, Action>, voice: Voice): Generator<Message> {
  const { before, after } = step;
  yield voice(entryOf(step));
  for (const suit of after.completed.slice(before.completed.length)) {
    yield voice({ kind: 'run', suit });
  }
  for (const [pile, { cards }] of after.piles.entries()) {
    const [card] = cards;
    if (before.piles[pile].hidden.includes(card)) yield voice({ kind: 'turned-up', card, pile });
  }
  if (bonusStillPossible(before) && !bonusStillPossible(after)) yield voice({ kind: 'bonus-lost' });
  if (earnsBonus(after)) yield voice({ kind: 'bonus' });
  if (isWon(after)) yield* [voice({ kind: 'score', score: scoreOf(after) }), WIN_LINE];
}

function entryOf({ before, action, after }: Step<Position, Action>): Entry {
  switch (action.kind) {
    case 'move':
      return { ...action, cards: before.piles[action.from].cards.slice(-action.count) };
    case 'deal':
      return { kind: 'deal', cards: before.stock.slice(0, PILE_COUNT), left: dealsLeft(after) };
    case 'bury':
      return { ...action, card: before.piles[action.pile].cards[0] };
  }
}
