// A link that carries a save: a game to carry on, or a win to watch.
import type { GameElement, GameState } from '../../entries/types/applet-games';
import { create } from '../shared/dom';
import type { Tag } from '../shared/games';
import { ask } from './dialog';
import { isUntouched, readSave, unseenGame, type Save } from './game';
import { texts } from './texts';

export interface Received<State extends GameState> {
  text: string;
  save: Save;
  state: State;
}

/** Replays a save out of sight. A bad one rejects with its reason, in the page's language. */
export async function receive<State extends GameState>(
  tag: Tag,
  text: string,
): Promise<Received<State>> {
  const element = unseenGame(tag);
  await element.load(text);
  const [state, saved] = await Promise.all([element.getState(), element.save()]);
  return { text, save: readSave(saved), state: state as State };
}

/** @param element Set to the same start, and resumed if the visitor has been here before. */
export async function present(element: GameElement, received: Received<GameState>): Promise<void> {
  const { text, save, state } = received;
  if (state.status !== 'won') {
    if (await isUntouched(element)) await element.load(text);
    return;
  }

  const answer = await askAboutWin(state);
  const { moves } = readSave(await element.save());
  // Moves that were only watched make way for a try. A try of one's own goes on.
  const isWatched = moves !== '' && save.moves.startsWith(moves);
  if (answer === 'watch' || (answer === 'play' && isWatched)) await element.restart();
  if (answer === 'watch') await element.watch(save.moves);
}

function askAboutWin(state: GameState & { score?: number }): Promise<string> {
  const { moves, time, score, withHelp, watch, playIt, resultHeading } = texts();
  const figure = (name: string, value: number | string): HTMLElement =>
    create('div', {}, create('dt', {}, name), create('dd', {}, String(value)));

  const figures = create(
    'dl',
    {},
    figure(moves, state.moveCount),
    figure(time, clock(state.elapsed)),
  );
  if (state.score !== undefined) figures.append(figure(score, state.score));
  const buttons = create(
    'div',
    { class: 'buttons' },
    create('button', { class: 'button primary', value: 'watch' }, watch),
    create('button', { class: 'button', value: 'play' }, playIt),
  );
  const help = state.assisted ? [create('p', {}, withHelp)] : [];
  return ask(resultHeading, figures, ...help, buttons);
}

function clock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
