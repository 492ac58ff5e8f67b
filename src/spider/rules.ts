import * as v from 'valibot';
import { mapReason, ok, type Result } from '../game/result';
import type { Rules } from '../game/rules';
import { checkShape, wholeNumber } from '../game/schema';
import { admitText } from '../game/text';
import type { Message } from '../game/wording';
import { MAX_DEAL } from './deal';
import { readLayout, writeLayout } from './layout';
import { applyAction, type Action } from './moves';
import { readAction, splitActions, writeAction } from './notation';
import { isWon, type Position } from './position';
import { explain } from './problems';

/** Reads a layout from outside, however it was typed. */
export function admitLayout(text: unknown): Result<Position, Message> {
  const admitted = admitText(text);
  return admitted.ok ? mapReason(readLayout(admitted.value), explain) : admitted;
}

const savedPosition = v.object({
  layout: v.string(),
  deal: v.nullable(v.pipe(wholeNumber, v.minValue(1), v.maxValue(MAX_DEAL))),
  moveCount: wholeNumber,
  buryUsed: v.boolean(),
});

/** A saved position says that the special rule is spent, but not on which card. */
const UNKNOWN_CARD = -1;

export const spiderRules: Rules<Position, Action> = {
  name: 'spider-marne',

  apply: (position, action) => mapReason(applyAction(position, action), explain),
  isWon,
  blocksUndo: (before, after) =>
    after.stock.length < before.stock.length || after.completed.length > before.completed.length,

  splitActions,
  readAction: (token, position) => mapReason(readAction(token, position), explain),
  writeAction,

  writePosition: (position) => ({
    layout: writeLayout(position),
    deal: position.deal,
    moveCount: position.moveCount,
    buryUsed: position.buried !== null,
  }),
  readPosition(json) {
    const saved = checkShape(savedPosition, json);
    if (!saved.ok) return saved;
    const { layout, deal, moveCount, buryUsed } = saved.value;
    const position = admitLayout(layout);
    if (!position.ok) return position;
    return ok({ ...position.value, deal, moveCount, buried: buryUsed ? UNKNOWN_CARD : null });
  },
};
