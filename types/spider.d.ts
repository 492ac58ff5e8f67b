import './shared/run-search.js';
import './shared/state.js';
export { Verdict } from './shared/verify.js';
export {
  Position,
  SpiderDetails,
  SpiderSolution,
  SpiderSolveOptions,
  SuitCount,
  abridge,
  deal,
  detailsOf as describe,
  hint,
  legalMoves,
  play,
  readLayout,
  solve,
  verify,
  writeLayout,
} from './shared/index2.js';
