import { attributeFields } from '../exercise/attributes';
import { filledIn, type Values } from '../exercise/field';
import { FIXING_ATTRIBUTES } from '../exercise/fixed-game';
import { MARKING_FIELDS } from '../exercise/marking-fields';
import type { GameLanguage } from '../exercise/texts';
import type { Attributes, Tag } from '../shared/games';
import { colourFields } from './fields';

/** A form without mistakes, sorted by where each value goes. */
export interface Setup {
  readonly tag: Tag;
  readonly attributes: Attributes;
  readonly lang: GameLanguage;
  readonly scheme: string;
  readonly colours: Attributes;
  readonly title: string;
  readonly marking: Values;
}

const GAME_NAMES: Record<Tag, Record<GameLanguage, string>> = {
  'fifteen-puzzle': { fr: 'Taquin', en: 'Fifteen', es: 'Juego del 15', de: '15-Puzzle' },
  'spider-marne': {
    fr: 'Spider-Marne',
    en: 'Spider-Marne',
    es: 'Spider-Marne',
    de: 'Spider-Marne',
  },
};

export function setupOf(tag: Tag, values: Values): Setup {
  const lang = values.lang as GameLanguage;
  return {
    tag,
    attributes: filledIn(values, attributeFields(tag)),
    lang,
    scheme: values.scheme?.trim() || 'light',
    colours: filledIn(values, colourFields(tag)),
    title: values.title?.trim() || GAME_NAMES[tag][lang],
    marking: filledIn(values, MARKING_FIELDS[tag]),
  };
}

export function withAttributes(setup: Setup, more: Attributes): Setup {
  return { ...setup, attributes: { ...setup.attributes, ...more } };
}

export function withoutAttributes(setup: Setup, names: readonly string[]): Setup {
  const kept = Object.entries(setup.attributes).filter(([name]) => !names.includes(name));
  return { ...setup, attributes: Object.fromEntries(kept) };
}

/** The attributes that choose the game. */
export function choiceOf({ tag, attributes }: Setup): Attributes {
  const fields = attributeFields(tag).filter(({ choosesGame }) => choosesGame);
  return filledIn(attributes, fields);
}

/** Whether everyone gets one and the same game, whichever day they play. */
export function isFixed({ attributes }: Setup): boolean {
  return FIXING_ATTRIBUTES.some((name) => attributes[name]);
}

/** The script of a language that the games' own does not hold. */
export const languageScriptOf = ({ lang }: Setup): string | undefined =>
  lang === 'fr' || lang === 'en' ? undefined : `${lang}.js`;
