import type { GameElement, GameState } from '../../entries/types/applet-games';
import { create } from '../shared/dom';
import type { Attributes, Tag } from '../shared/games';
import { language } from '../shared/language';

/** The fields of a save that the site reads. */
export interface Save {
  start: Record<string, unknown>;
  moves: string;
  redo: string;
}

/** What the play page must know of a game. */
export interface Game<State extends GameState = GameState> {
  tag: Tag;
  /** The attributes that name one game among all. */
  naming: string[];
  /** The attributes that give games of the same size or suits. */
  kindOf(state: State): Attributes;
  /** The attributes that give the same start. */
  startOf(state: State, save: Save): Attributes;
}

export const readSave = (text: string): Save => JSON.parse(text) as Save;

export async function isUntouched(element: GameElement): Promise<boolean> {
  const { moves, redo } = readSave(await element.save());
  return !moves && !redo;
}

/** A game that is never shown or stored, on which to try what a link holds. */
export function unseenGame(tag: Tag, attributes: Attributes = {}): GameElement {
  return create(tag, { ...attributes, lang: language() });
}
