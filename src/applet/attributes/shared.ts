import { date, flag, length, text, type ValuesOf } from './kinds';

/** The attributes of every game. */
export const SHARED_ATTRIBUTES = {
  /** The width of the whole element: pixels, or a CSS length. Never more than the container's. */
  width: length(),
  /** The height of the whole element, log and controls included: pixels, or a CSS length. */
  height: length(),
  /** Keeps games, records and settings in `localStorage`. Without it, storage is never touched. */
  storageKey: text(),
  /** Hides the log area. */
  withoutLog: flag(),
  /** Hides the toolbar. */
  withoutControls: flag(),
  /** Hides all that gives help: hints, solutions, the coach and reviews. The methods still work. */
  withoutHints: flag(),
  /** The game of the day: today's if empty or `true`, or that of a date such as `2026-12-25`. `deal`, `layout`, `board` and `seed` beat it. */
  daily: date({ choosesGame: true }),
  /** The player cannot replace the game. Restart and the methods still work. */
  locked: flag(),
  /** The name under which a form sends the save. */
  name: text({ reflects: true }),
  /** The form is valid only after a win, of the assigned game if there is one. */
  required: flag({ reflects: true }),
  /** Stops the player's input, and keeps the field out of its form. */
  disabled: flag({ reflects: true }),
};

export type SharedAttributes = ValuesOf<typeof SHARED_ATTRIBUTES>;
