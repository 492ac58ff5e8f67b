import './frameworks.js';
export { GameState, Hint } from './shared/state.js';
export {
  FifteenEventMap,
  FifteenHintReason,
  FifteenProperties,
  FifteenPuzzleElement,
  FifteenState,
} from './fifteen-puzzle.js';
export { GameElement, GameEventMap, GameProperties } from './shared/game-element.js';
export {
  SpiderEventMap,
  SpiderHintReason,
  SpiderMarneElement,
  SpiderNewGameOptions,
  SpiderProperties,
} from './spider-marne.js';
export { Solution, SolveOptions } from './shared/run-search.js';
export { SpiderSolution, SpiderSolveOptions, SpiderState } from './shared/index.js';
