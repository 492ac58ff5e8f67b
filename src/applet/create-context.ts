import { readLine } from '../game/line';
import type { ViewContext } from './context';
import { gestureHandlers } from './gestures';
import type { Parts } from './parts';
import { Pictures } from './pictures';
import { interrupting, onBoard } from './player';
import { sharedCommands } from './shared-commands';
import type { GameTypes } from './types';

/** Narrows the shell to what a view may see and do. */
export function createContext<Game extends GameTypes>(parts: Parts<Game>): ViewContext<Game> {
  const { session, timeline, hints, searches, notices, preferences, redraw } = parts;
  const pictures = new Pictures(redraw, parts.report);
  return {
    get position() {
      return session.position;
    },
    get shown() {
      return timeline.shown ?? session.position;
    },
    get start() {
      return session.game.start;
    },
    get isReplaying() {
      return timeline.shown !== null;
    },
    get actions() {
      return session.game.history.played;
    },
    get first() {
      return session.game.history.positionAfter(0);
    },
    get hasLine() {
      return timeline.line !== null;
    },
    get isAssisted() {
      return session.game.assisted;
    },
    get day() {
      return session.game.day;
    },
    get win() {
      if (!session.isWon) return null;
      const { moveCount } = session.position;
      const [time, isAssisted] = [parts.clock.elapsed, session.game.assisted];
      return { ...parts.records.achievement, moveCount, time, isAssisted };
    },
    get hasMoved() {
      return session.game.history.played.length > 0;
    },
    get elapsed() {
      return parts.clock.elapsed;
    },
    get hint() {
      return timeline.note?.hint ?? (timeline.shown ? null : hints.shown);
    },
    get language() {
      return parts.language;
    },
    get attributes() {
      return parts.attributes.values;
    },
    commands: sharedCommands(parts),
    preference: (name) => preferences.get(name),
    picture: (attribute, source, url) => pictures.get(attribute, source, url),

    gestures: (press) => gestureHandlers((point) => onBoard(parts, () => press(point)), redraw),
    onInput: (handle) => (event) => void onBoard(parts, () => handle(event)),
    command: (command) => interrupting(parts, command),

    act: (action) => session.act(action),
    assist: () => session.assist(),
    refuse: (reason) => session.refuse(reason),
    begin: ({ start, origin, day }) => session.begin(start, origin, day),
    prefer: (name, value) => preferences.set(name, value),

    tell: (notice) => notices.tell(notice),
    speak: (text) => notices.speak(text),
    dismiss: () => notices.dismiss(),
    open: (panel) => parts.panels.open(panel),
    log: (line) => parts.log.add([line]),

    solve: (onAnswer) => hints.solve({ signal: searches.forPlayer() }, onAnswer).catch(() => null),
    search: (title, search, options = { signal: searches.forPlayer() }) =>
      searches.run(title, search, options),
    showLine: (line) => timeline.show(line),
    playSolution(moves, title) {
      const line = readLine(session.rules, session.position, moves);
      if (line.ok) void timeline.show({ title, actions: line.value.actions, isLive: true });
    },
    redraw,
  };
}
