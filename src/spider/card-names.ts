import type { Language, Translated } from '../game/wording';
import { SUIT_SYMBOLS, type Face, type Suit } from './cards';

const INDEX_LETTERS: Translated<Readonly<Record<number, string>>> = {
  fr: { 1: 'A', 11: 'V', 12: 'D', 13: 'R' },
  en: { 1: 'A', 11: 'J', 12: 'Q', 13: 'K' },
};

const RANK_NAMES: Translated<Readonly<Record<number, string>>> = {
  fr: { 1: 'as', 11: 'valet', 12: 'dame', 13: 'roi' },
  en: { 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' },
};

export const SUIT_NAMES: Translated<Readonly<Record<Suit, string>>> = {
  fr: { S: 'pique', H: 'cœur', D: 'carreau', C: 'trèfle' },
  en: { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' },
};

/** The rank as the card's corner shows it. */
export function indexOfRank(rank: number, language: Language): string {
  return INDEX_LETTERS[language][rank] ?? String(rank);
}

/** `D♥` in French, `Q♥` in English. */
export function shownName({ rank, suit }: Face, language: Language): string {
  return indexOfRank(rank, language) + SUIT_SYMBOLS[suit];
}

/** `dame de cœur`, `queen of hearts`: for screen readers, which garble the short form. */
export function spokenName({ rank, suit }: Face, language: Language): string {
  const of = language === 'fr' ? 'de' : 'of';
  return `${RANK_NAMES[language][rank] ?? rank} ${of} ${SUIT_NAMES[language][suit]}`;
}
