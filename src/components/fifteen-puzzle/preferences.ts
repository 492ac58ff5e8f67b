import type { PreferenceTable } from '../../applet/preferences';
import { say } from '../../fifteen/words';
import type { FifteenAttributes } from './attributes';

export interface FifteenPreferences {
  /** Whether a picture's tiles show their numbers. */
  numbers: boolean;
}

export const PREFERENCES: PreferenceTable<FifteenPreferences, FifteenAttributes> = {
  numbers: { label: say('numbers'), initial: () => false },
};
