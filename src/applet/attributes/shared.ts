import { flag, length, text, type ValuesOf } from './kinds';

/** The attributes of every game. */
export const SHARED_ATTRIBUTES = {
  /** The width of the whole element: pixels, or a CSS length. Never more than the container's. */
  width: length(),
  /** The height of the whole element, log and controls included: pixels, or a CSS length. */
  height: length(),
  /** Keeps the game and the records in `localStorage`. Without it, storage is never touched. */
  storageKey: text(),
  /** Hides the log area. */
  withoutLog: flag(),
  /** Hides the toolbar. */
  withoutControls: flag(),
  /** Hides the Hint and Solve controls. The methods still work. */
  withoutHints: flag(),
};

export type SharedAttributes = ValuesOf<typeof SHARED_ATTRIBUTES>;
