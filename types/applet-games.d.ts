import './frameworks.js';
export { GameState, Hint } from './shared/state.js';
export {
  GameElement,
  GameEventMap,
  GameProperties,
  PartialTranslation,
  Translation,
  registerTranslation,
} from './shared/index.js';
export {
  FifteenEventMap,
  FifteenHintReason,
  FifteenNewGameOptions,
  FifteenProperties,
  FifteenPuzzleElement,
  FifteenState,
} from './fifteen-puzzle.js';
export {
  SpiderEventMap,
  SpiderHintReason,
  SpiderMarneElement,
  SpiderNewGameOptions,
  SpiderProperties,
} from './spider-marne.js';
export { Solution, SolveOptions } from './shared/run-search.js';
export { SpiderSolution, SpiderSolveOptions, SpiderState } from './shared/index2.js';
