import { say } from '../game/words';
import type { Command } from './command';
import type { SharedCommands } from './context';
import { helpPanel } from './frame/help-panel';
import { ICONS } from './frame/icons';
import { recordsPanel } from './frame/records-panel';
import type { Parts } from './parts';
import { interrupting } from './player';
import type { GameTypes } from './types';

type Name = 'undo' | 'redo' | 'restart' | 'replay' | 'hint' | 'records' | 'help';

/** The commands that every game has, as they stand now. Each game places them among its own. */
export function sharedCommands<Game extends GameTypes>(parts: Parts<Game>): SharedCommands {
  const { session, hints, searches, playback, panels, records, game } = parts;
  const { withoutHints, storageKey } = parts.attributes.values;
  const { canUndo, canRedo, played } = session.game.history;
  const whyNoUndo = (played.length > 0 && game.words.undoBarrier) || { kind: 'nothing-to-undo' };

  const command = (name: Name, run: () => unknown, more?: Partial<Command>): Command =>
    interrupting(parts, { name, label: say(name), run, ...more });
  const hint = command('hint', () => hints.hint(searches.forPlayer()), { icon: ICONS.hint });
  const replay = command('replay', () => playback.replay(say('replay')));
  const showRecords = command('records', () =>
    panels.open(recordsPanel(records, game.words.records, panels)),
  );

  return {
    undo: command('undo', () => session.undo() || session.refuse(whyNoUndo), {
      icon: ICONS.undo,
      isUnavailable: !canUndo,
    }),
    redo: command('redo', () => session.redo() || session.refuse({ kind: 'nothing-to-redo' }), {
      isUnavailable: !canRedo,
    }),
    restart: command('restart', () => session.restart()),
    replay: played.length > 0 ? [replay] : [],
    hint: withoutHints ? [] : [hint],
    about: [
      ...(storageKey === undefined ? [] : [showRecords]),
      command('help', () => panels.open(helpPanel(game.words.help))),
    ],
  };
}
