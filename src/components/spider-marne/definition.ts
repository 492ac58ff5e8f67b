import type { Applet } from '../../applet/applet';
import type { GameDefinition } from '../../applet/definition';
import type { Action } from '../../spider/moves';
import type { Position } from '../../spider/position';
import { spiderRules } from '../../spider/rules';
import { scoreOf } from '../../spider/score';
import { detailsOf } from '../../spider/state';
import { createAdviser, solver } from './adviser';
import { logLines, sentence } from './narration';
import { SETTINGS, opening, type SpiderSettings } from './settings';
import { SpiderView } from './view';
import { label } from './wording/labels';

export type SpiderApplet = Applet<Position, Action, SpiderSettings>;

export const spider: GameDefinition<Position, Action, SpiderSettings> = {
  title: label('title'),
  rules: spiderRules,
  settings: SETTINGS,
  ranking: { categoryOf: ({ suits }) => String(suits), resultOf: scoreOf, better: Math.max },
  solver,
  opening,
  stateOf: detailsOf,
  logLines,
  sentence,
  createAdviser,
  createView: (applet) => new SpiderView(applet),
};
