import './shared/run-search.js';
export {
  Position,
  SpiderDetails,
  SpiderSolution,
  SpiderSolveOptions,
  SuitCount,
  deal,
  detailsOf as describe,
  legalMoves,
  play,
  readLayout,
  solve,
  writeLayout,
} from './shared/index2.js';
