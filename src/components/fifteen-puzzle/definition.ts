import type { Applet } from '../../applet/applet';
import type { GameDefinition } from '../../applet/definition';
import type { Slide } from '../../fifteen/moves';
import { fifteenRules, type Position } from '../../fifteen/rules';
import { detailsOf } from '../../fifteen/state';
import { createAdviser, solver } from './adviser';
import { logLines, sentence } from './narration';
import { SETTINGS, opening, type FifteenSettings } from './settings';
import { FifteenView } from './view';
import { label } from './wording';

export type FifteenApplet = Applet<Position, Slide, FifteenSettings>;

export const fifteen: GameDefinition<Position, Slide, FifteenSettings> = {
  title: label('title'),
  rules: fifteenRules,
  settings: SETTINGS,
  ranking: {
    categoryOf: ({ board }) => `${board.rows}x${board.columns}`,
    resultOf: ({ moveCount }) => moveCount,
    better: Math.min,
  },
  solver,
  opening,
  stateOf: detailsOf,
  logLines,
  sentence,
  createAdviser,
  createView: (applet) => new FifteenView(applet),
};
