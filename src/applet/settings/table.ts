import type { Result } from '../../game/result';
import type { Message } from '../../game/wording';
import { anyText, cssLength, flag } from './readers';

export interface Setting<Value, Values> {
  /** `earlier` holds the settings above this one in the table. */
  read(text: string, earlier: Partial<Values>): Result<Value, Message>;
  /** For a value that is an object: its notation, which stays the same from release to release. */
  write?(value: Value): string;
  /** A flag is on when it is empty; any other setting then takes its default. */
  readonly isFlag?: boolean;
  /** Whether changing it starts a new game. */
  readonly choosesGame?: boolean;
}

/** One row for each property. The attribute's name is the property's, with dashes. */
export type SettingsTable<Values> = {
  readonly [Name in keyof Values]-?: Setting<NonNullable<Values[Name]>, Values>;
};

export function flagSetting(attribute: string): Setting<boolean, unknown> {
  return { read: flag(attribute), isFlag: true };
}

/** A setting that is absent is `undefined`: defaults are applied where it is used. */
export interface SharedSettings {
  width?: string;
  height?: string;
  storageKey?: string;
  withoutLog?: boolean;
  withoutControls?: boolean;
  withoutHints?: boolean;
}

export const SHARED_SETTINGS: SettingsTable<SharedSettings> = {
  width: { read: cssLength },
  height: { read: cssLength },
  storageKey: { read: anyText },
  withoutLog: flagSetting('without-log'),
  withoutControls: flagSetting('without-controls'),
  withoutHints: flagSetting('without-hints'),
};
