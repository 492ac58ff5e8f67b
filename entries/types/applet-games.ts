export type { CategoryRecords } from '../../src/game/standing';
export type { GameState } from '../../src/game/state';
export type { Verdict } from '../../src/game/verify';
export type { GameProperties } from './derived';
export * from './fifteen-puzzle';
export type { GameElement, GameEventMap } from './game-element';
export * from './spider-marne';
