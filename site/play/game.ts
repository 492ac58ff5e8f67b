import type { GameElement, GameState } from '../../entries/types/applet-games';
import type { Attributes, Tag } from '../shared/games';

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
