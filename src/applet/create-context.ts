import type { ViewContext } from './context';
import { gestureHandlers } from './gestures';
import type { Parts } from './parts';
import { Pictures } from './pictures';
import { interrupting, onBoard } from './player';
import { sharedCommands } from './shared-commands';
import type { GameTypes } from './types';

/** Narrows the shell to what a view may see and do. */
export function createContext<Game extends GameTypes>(parts: Parts<Game>): ViewContext<Game> {
  const { session, playback, hints, searches, notices, preferences, redraw } = parts;
  const pictures = new Pictures(redraw, parts.report);
  return {
    get position() {
      return session.position;
    },
    get shown() {
      return playback.replayed ?? session.position;
    },
    get start() {
      return session.game.start;
    },
    get isReplaying() {
      return playback.replayed !== null;
    },
    get hasMoved() {
      return session.game.history.played.length > 0;
    },
    get elapsed() {
      return parts.clock.elapsed;
    },
    get hint() {
      return playback.replayed ? null : hints.shown;
    },
    get language() {
      return parts.language;
    },
    get attributes() {
      return parts.attributes.values;
    },
    get commands() {
      return sharedCommands(parts);
    },
    preference: (name) => preferences.get(name),
    picture: (attribute, source, url) => pictures.get(attribute, source, url),

    gestures: (press) => gestureHandlers((point) => onBoard(parts, () => press(point)), redraw),
    onInput: (handle) => (event) => void onBoard(parts, () => handle(event)),
    command: (command) => interrupting(parts, command),

    act: (action) => session.act(action),
    refuse: (reason) => session.refuse(reason),
    begin: ({ start, origin }) => session.begin(start, origin),
    prefer: (name, value) => preferences.set(name, value),

    tell: (notice) => notices.tell(notice),
    speak: (text) => notices.speak(text),
    dismiss: () => notices.dismiss(),
    open: (panel) => parts.panels.open(panel),
    log: (line) => parts.log.add([line]),

    solve: (onAnswer) => hints.solve({ signal: searches.forPlayer() }, onAnswer),
    search: (title, search, options = { signal: searches.forPlayer() }) =>
      searches.run(title, search, options),
    playSolution: (moves, title) => playback.playSolution(moves, title),
    redraw,
  };
}
