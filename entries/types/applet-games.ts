export type { GameState } from '../../src/game/state';
export type * from './fifteen-puzzle';
export type { GameElement, GameEventMap, GameProperties } from './game-element';
export type * from './spider-marne';
