import type { AnyPosition } from '../game/rules';
import type { Message } from '../game/wording';
import type { Applet } from './applet';
import type { Command } from './dialogue';
import { helpPanel, type Help } from './frame/help-panel';
import { ICONS } from './frame/icons';
import { recordsPanel, type RecordsWording } from './frame/records-panel';
import { interrupt } from './interrupt';
import { label } from './labels';

type CommandName = Parameters<typeof label>[0];

/** A list holds its command, or nothing where that does not apply. */
export interface SharedCommands {
  readonly undo: Command;
  readonly redo: Command;
  readonly restart: Command;
  readonly replay: Command[];
  readonly hint: Command[];
  readonly solve: Command[];
  /** The end of the menu: records, if they are kept, and help. */
  readonly about: Command[];
}

export interface CommandDetails {
  readonly help: Help;
  readonly records: RecordsWording;
  /** What the game makes of a request for a solution, given the signal that cancels it. */
  readonly solve?: { readonly label?: Message; readonly run: (signal: AbortSignal) => unknown };
  /** Why undo stops short of the start, in a game where it can. */
  readonly undoBarrier?: Message;
}

/** The commands that every game has, as they stand now. Each game places them among its own. */
export function sharedCommands<Position extends AnyPosition, Action, Values>(
  applet: Applet<Position, Action, Values>,
  { help, records, solve, undoBarrier }: CommandDetails,
): SharedCommands {
  const { session, assistant, playback, dialogue, keeper, settings } = applet;
  const { canUndo, canRedo, played } = session.game.history;
  const whyNoUndo = (played.length > 0 && undoBarrier) || label('nothingToUndo');

  /** A command that ends whatever else the player had going. */
  const command = (name: CommandName, run: () => unknown): Command => ({
    name,
    label: label(name),
    run() {
      interrupt(applet);
      return run();
    },
  });
  const hint = command('hint', () => assistant.hint(assistant.forPlayer()));
  const replay = command('replay', () => playback.replay(label('replay')));
  const showRecords = command('records', () =>
    dialogue.open(recordsPanel(keeper, records, dialogue)),
  );

  return {
    undo: {
      ...command('undo', () => session.undo() || session.refuse(whyNoUndo)),
      icon: ICONS.undo,
      isUnavailable: !canUndo,
    },
    redo: {
      ...command('redo', () => session.redo() || session.refuse(label('nothingToRedo'))),
      isUnavailable: !canRedo,
    },
    restart: command('restart', () => session.restart()),
    replay: played.length > 0 ? [replay] : [],
    hint: settings.withoutHints ? [] : [{ ...hint, icon: ICONS.hint }],
    solve:
      solve && !settings.withoutHints && !session.isWon
        ? [
            {
              ...command('solve', () => solve.run(assistant.forPlayer())),
              label: solve.label ?? label('solve'),
            },
          ]
        : [],
    about: [
      ...(settings.storageKey === undefined ? [] : [showRecords]),
      command('help', () => dialogue.open(helpPanel(help))),
    ],
  };
}
