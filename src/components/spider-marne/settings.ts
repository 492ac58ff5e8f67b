import type { Opening } from '../../applet/definition';
import { integer, oneOf, type Reader } from '../../applet/settings/readers';
import { flagSetting, type SettingsTable } from '../../applet/settings/table';
import { fail, ok } from '../../game/result';
import { SUIT_COUNTS, type SuitCount } from '../../spider/cards';
import { MAX_DEAL, dealPosition, randomDeal } from '../../spider/deal';
import { writeLayout } from '../../spider/layout';
import type { Position } from '../../spider/position';
import { admitLayout } from '../../spider/rules';
import { label } from './wording/labels';

const DEFAULT_SUITS = 4;

export interface SpiderSettings {
  suits?: SuitCount;
  deal?: number;
  layout?: Position;
  cardImages?: string;
  fourColors?: boolean;
}

export const readDeal = integer(1, MAX_DEAL);

const readPattern: Reader<string> = (text) =>
  text.includes('{rank}') ? ok(text) : fail(label('patternNeeded'));

export const SETTINGS: SettingsTable<SpiderSettings> = {
  suits: { read: oneOf(SUIT_COUNTS), choosesGame: true },
  deal: { read: readDeal, choosesGame: true },
  layout: { read: admitLayout, write: writeLayout, choosesGame: true },
  cardImages: { read: readPattern },
  fourColors: flagSetting('four-colors'),
};

export function opening(settings: SpiderSettings): Opening<Position> {
  const { suits = DEFAULT_SUITS, deal, layout } = settings;
  if (layout) return { start: layout, origin: 'chosen' };
  const start = dealPosition(deal ?? randomDeal(), suits);
  return { start, origin: deal === undefined ? 'random' : 'chosen' };
}
