import type { Language } from '../shared/language';

/** Why a file, or a part of one, gives no result. */
export type Problem =
  | 'unreadable'
  | 'fileTooLarge'
  | 'zipTooLarge'
  | 'zipTooFull'
  | 'zipUnpacksTooLarge'
  | 'badZip'
  | 'badZipEntry'
  | 'zipInZip'
  | 'empty'
  | 'noResult'
  | 'tooManyResults'
  | 'gamePage'
  | 'cutOff'
  | 'notJson'
  | 'unknownGame'
  | 'incompleteLink'
  | 'oversizedLink';

/** Why the game refuses a save, in the game's own words. */
export type Refusal = Readonly<Record<Language, string>>;
