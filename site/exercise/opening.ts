// What a set of attributes leads to, asked of an element that is never shown.
import type { Attributes, Tag } from '../shared/games';
import { verify } from './rules';

export type Game = HTMLElementTagNameMap[Tag];

export interface Opening {
  /** In the game's notation. */
  readonly start: string;
  /** Whether the attributes choose this very position, rather than a random one. */
  readonly isAssigned: boolean;
}

/** A win that the solver has found. */
export interface Win {
  readonly moveCount: number;
  readonly score?: number;
  /** Whether no shorter one exists. */
  readonly isProved: boolean;
}

export function createGame(tag: Tag, attributes: Attributes): Game {
  const game = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  return game;
}

export async function openingOf(game: Game): Promise<Opening> {
  const { assigned } = await game.getState();
  return { start: verify(game.localName as Tag, await game.save()).start, isAssigned: assigned };
}

export async function findWin(
  game: Game,
  signal?: AbortSignal,
): Promise<Win | 'impossible' | 'unknown'> {
  const { outcome, moves, optimal } = await game.solve({ signal });
  if (outcome !== 'solved') return outcome;
  await game.play(moves);
  const state = await game.getState();
  const score = 'score' in state ? state.score : undefined;
  return { moveCount: state.moveCount, score, isProved: optimal };
}
