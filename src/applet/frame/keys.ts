import type { GameView } from '../definition';
import type { Dialogue } from '../dialogue';

/** Routes a key pressed anywhere in the element, and says whether it was used. */
export function routeKey(event: KeyboardEvent, view: GameView, dialogue: Dialogue): boolean {
  if (dialogue.panel || dialogue.isMenuOpen) {
    if (event.key !== 'Escape') return false;
    dialogue.open(null);
    dialogue.showMenu(false);
    return true;
  }
  if (event.altKey) return false;
  if (event.ctrlKey || event.metaKey) return run(view, historyCommand(event));
  // The log and the list of speeds have their own uses for keys.
  if ((event.target as Element).matches('[part=log], select')) return false;
  if (event.key.toLowerCase() === 'h') return run(view, 'hint');
  return view.handleKey(event);
}

function historyCommand({ key, shiftKey }: KeyboardEvent): string | null {
  const letter = key.toLowerCase();
  if (letter === 'z') return shiftKey ? 'redo' : 'undo';
  return letter === 'y' ? 'redo' : null;
}

function run(view: GameView, name: string | null): boolean {
  const command = [...view.toolbar(), ...view.menu()].find((offered) => offered.name === name);
  command?.run();
  return command !== undefined;
}
