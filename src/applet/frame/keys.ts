import type { GameView } from '../definition';
import type { Parts } from '../parts';
import { onBoard } from '../player';
import type { GameTypes } from '../types';
import { letterOf } from './letter';

/** Routes a key pressed anywhere in the element, and says whether it was used. */
export function routeKey<Game extends GameTypes>(
  event: KeyboardEvent,
  view: GameView<Game>,
  parts: Parts<Game>,
): boolean {
  const { panels } = parts;
  if (panels.panel || panels.isMenuOpen) {
    if (event.key !== 'Escape') return false;
    panels.open(null);
    panels.showMenu(false);
    return true;
  }
  if (event.altKey) return false;
  if (event.ctrlKey || event.metaKey) return run(view, historyCommand(event));
  // The log and the list of speeds have their own uses for keys.
  if ((event.target as Element).matches('[part=log], select')) return false;
  if (letterOf(event) === 'h') return run(view, 'hint');
  const effect = view.effectOfKey(event);
  if (effect) onBoard(parts, effect);
  return effect !== null;
}

function historyCommand(event: KeyboardEvent): string | null {
  const letter = letterOf(event);
  if (letter === 'z') return event.shiftKey ? 'redo' : 'undo';
  return letter === 'y' ? 'redo' : null;
}

function run<Game extends GameTypes>(view: GameView<Game>, name: string | null): boolean {
  const command = [...view.toolbar(), ...view.menu()].find((offered) => offered.name === name);
  command?.run();
  return command !== undefined;
}
