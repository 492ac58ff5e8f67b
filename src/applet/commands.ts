import type { AnyPosition } from '../game/rules';
import type { Message } from '../game/wording';
import type { Applet } from './applet';
import type { Command, Panel } from './dialogue';
import { helpPanel, type Help } from './frame/help-panel';
import { ICONS } from './frame/icons';
import { recordsPanel, type RecordsWording } from './frame/records-panel';
import { label } from './labels';

export interface SharedCommands {
  readonly undo: Command;
  readonly redo: Command;
  readonly replay: Command;
  /** The player's way to a hint, or nothing if the page has turned hints off. */
  readonly hint: Command[];
  /** The end of the menu: records, if they are kept, and help. */
  readonly about: Command[];
}

export interface CommandWording {
  readonly help: Help;
  readonly records: RecordsWording;
  /** Why undo stops short of the start, in a game where it can. */
  readonly undoBarrier?: Message;
}

/** The commands that every game has, as they stand now. Each game places them among its own. */
export function sharedCommands<Position extends AnyPosition, Action, Values>(
  { session, assistant, playback, dialogue, keeper, settings }: Applet<Position, Action, Values>,
  { help, records, undoBarrier }: CommandWording,
): SharedCommands {
  const { canUndo, canRedo, played } = session.game.history;
  const whyNoUndo = (played.length > 0 && undoBarrier) || label('nothingToUndo');
  const show = (panel: Panel): void => {
    // The next action of a playback would close it.
    playback.pause();
    dialogue.open(panel);
  };
  const hint: Command = {
    name: 'hint',
    label: label('hint'),
    icon: ICONS.hint,
    run() {
      playback.stop();
      return assistant.hint();
    },
  };
  const showRecords: Command = {
    name: 'records',
    label: label('records'),
    run: () => show(recordsPanel(keeper, records, dialogue)),
  };
  return {
    undo: {
      name: 'undo',
      label: label('undo'),
      icon: ICONS.undo,
      isUnavailable: !canUndo,
      run: () => session.undo() || session.refuse(whyNoUndo),
    },
    redo: {
      name: 'redo',
      label: label('redo'),
      isUnavailable: !canRedo,
      run: () => session.redo() || session.refuse(label('nothingToRedo')),
    },
    replay: { name: 'replay', label: label('replay'), run: () => playback.replay(label('replay')) },
    hint: settings.withoutHints ? [] : [hint],
    about: [
      ...(settings.storageKey === undefined ? [] : [showRecords]),
      { name: 'help', label: label('help'), run: () => show(helpPanel(help)) },
    ],
  };
}
