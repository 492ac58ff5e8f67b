import * as fifteen from '../../src/fifteen';
import * as spider from '../../src/spider';
import type { Tag } from '../shared/games';

/** What the replay of a save establishes. */
export interface Verdict {
  readonly status: string;
  readonly moveCount: number;
  readonly assisted: boolean;
  readonly elapsed: number;
  /** In the game's notation. */
  readonly start: string;
  readonly score?: number;
}

export const verify = (tag: Tag, save: string): Verdict =>
  tag === 'fifteen-puzzle' ? fifteen.verify(save) : spider.verify(save);

export const abridge = (tag: Tag, save: string, maxActions: number): string =>
  tag === 'fifteen-puzzle' ? fifteen.abridge(save, maxActions) : spider.abridge(save, maxActions);
