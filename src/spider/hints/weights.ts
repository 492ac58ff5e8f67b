import type { RunFeature, TableFeature } from './features';
import type { Weight } from './stage';

export interface Weights {
  /** What each feature of a run adds to its pile, and how open it leaves the cards beneath. */
  readonly run: Record<RunFeature, Record<'worth' | 'promise' | 'openness', Weight>>;
  /** What a pile starts from, by its number of face-down cards. */
  readonly base: readonly Record<'worth' | 'promise', Weight>[];
  readonly table: Record<TableFeature, Weight>;
}

/** Fitted together to the results of self-play, so one weight alone says little. */
export const WEIGHTS: Weights = {
  run: {
    onTable: { worth: [101, -13], promise: [-145, -16], openness: [876, 943] },
    onFaceDown: { worth: [-157, 26], promise: [152, -64], openness: [905, 313] },
    inOrder: { worth: [-95, -4], promise: [99, 3], openness: [1481, -98] },
    outOfOrder: { worth: [-122, 15], promise: [208, -55], openness: [946, 429] },
    unknown: { worth: [156, -108], promise: [156, -108], openness: [-30, -613] },
    kingOnCards: { worth: [25, 9], promise: [-69, 1], openness: [-2013, 31] },
    kingOnTable: { worth: [-29, -9], promise: [-49, -7], openness: [-1146, -244] },
    strayRank: { worth: [-36, 20], promise: [37, -7], openness: [127, -224] },
    onLowerCard: { worth: [-31, 4], promise: [36, -9], openness: [-235, -63] },
    rivalsAstray: { worth: [10, 10], promise: [-12, -19], openness: [-137, -78] },
    rivalsInOrder: { worth: [-1, -1], promise: [-12, -2], openness: [48, -12] },
    endsInAce: { worth: [84, -16], promise: [-151, -10], openness: [-61, 92] },
    demand: { worth: [-20, -5], promise: [25, 5], openness: [36, 2] },
    length: { worth: [-5, 2], promise: [50, -13], openness: [485, 11] },
    suitInSight: { worth: [-18, 1], promise: [15, -13], openness: [163, 238] },
  },
  base: [
    { worth: [92, -69], promise: [1103, -309] },
    { worth: [200, -99], promise: [624, -66] },
    { worth: [90, -21], promise: [552, -139] },
    { worth: [-111, 38], promise: [628, -188] },
    { worth: [-303, 95], promise: [716, -236] },
    { worth: [-380, 96], promise: [604, -140] },
  ],
  table: {
    constant: [-2890, 1422, 431, -1707],
    oneEmpty: [41, 15, 0, 514],
    twoEmpty: [-24, 30, 0, 298],
    landing: [114, -44, -99, 136],
    likelyLanding: [1, -23, 6, 50],
    canBury: [336, -60, -32, 215],
    buriesKing: [-206, 134, 0, -29],
    completedRun: [169, 231, 86, -52],
  },
};
