import type { ViewContext } from '../../applet/context';
import type { BoardHint } from '../../applet/types';
import type { Action } from '../../spider/moves';
import type { Position } from '../../spider/position';
import type { SpiderAttributes } from './attributes';

export interface Spider {
  position: Position;
  action: Action;
  attributes: SpiderAttributes;
  preferences: object;
  hint: BoardHint<Action>;
}

export type SpiderContext = ViewContext<Spider>;
