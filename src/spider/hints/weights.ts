import type { RunFeature, TableFeature } from './features';
import type { Weight } from './stage';

interface Weights {
  /** What each feature of a run adds to its pile, and how open it leaves the cards beneath. */
  readonly run: Record<RunFeature, Record<'worth' | 'promise' | 'openness', Weight>>;
  /** What a pile starts from, by its number of face-down cards. */
  readonly base: readonly Record<'worth' | 'promise', Weight>[];
  readonly table: Record<TableFeature, Weight>;
}

/** Fitted together to the results of self-play, so one weight alone says little. */
export const WEIGHTS: Weights = {
  run: {
    onTable: { worth: [182, -19], promise: [-220, 1], openness: [1167, 951] },
    onFaceDown: { worth: [-156, 23], promise: [166, -51], openness: [1236, 490] },
    inOrder: { worth: [-95, -12], promise: [89, 17], openness: [1769, -74] },
    outOfOrder: { worth: [-118, 31], promise: [177, -20], openness: [1398, 82] },
    unknown: { worth: [139, -103], promise: [139, -103], openness: [72, -569] },
    kingOnCards: { worth: [8, 9], promise: [-78, -3], openness: [-2457, -81] },
    kingOnTable: { worth: [-12, -13], promise: [-62, -8], openness: [-1492, -343] },
    strayRank: { worth: [-20, 21], promise: [22, -5], openness: [165, -253] },
    onLowerCard: { worth: [-41, 5], promise: [51, -11], openness: [-322, -49] },
    rivalsAstray: { worth: [26, 9], promise: [-32, -20], openness: [-139, -56] },
    rivalsInOrder: { worth: [15, 5], promise: [-27, -5], openness: [-20, -124] },
    endsInAce: { worth: [126, -18], promise: [-218, -14], openness: [122, 176] },
    demand: { worth: [-29, -1], promise: [42, 3], openness: [-1, -5] },
    length: { worth: [-8, -7], promise: [87, -29], openness: [507, 109] },
    suitInSight: { worth: [-24, 3], promise: [27, -21], openness: [131, 263] },
  },
  base: [
    { worth: [0, -70], promise: [1208, -292] },
    { worth: [201, -92], promise: [637, -107] },
    { worth: [52, -16], promise: [625, -174] },
    { worth: [-115, 24], promise: [654, -206] },
    { worth: [-302, 53], promise: [703, -209] },
    { worth: [-449, 118], promise: [730, -247] },
  ],
  table: {
    constant: [-3277, 1591, 439, -1536],
    oneEmpty: [72, 22, 0, 530],
    twoEmpty: [-1, 31, 0, 316],
    landing: [112, -48, -101, 118],
    likelyLanding: [4, -27, 2, 39],
    canBury: [336, -80, -22, 244],
    buriesKing: [-268, 122, 0, 97],
    completedRun: [143, 161, 84, -60],
  },
};
