import type { Command } from './command';
import type { Parts } from './parts';
import type { GameTypes } from './types';

/**
 * Runs an input on the board, which ends the timeline. If the board was not showing the game, as
 * in a replay or when another tab has played on, the input goes no further.
 */
export function onBoard<Game extends GameTypes, Answer>(
  { session, timeline, keeper, isDisabled, redraw }: Parts<Game>,
  input: () => Answer,
): Answer | null {
  if (isDisabled) return null;
  const seen = session.position;
  const wasLookingBack = timeline.shown !== null;
  timeline.close();
  keeper.catchUp();
  redraw();
  return wasLookingBack || seen !== session.position ? null : input();
}

/** The same command, which first ends the timeline and the search that the player had going. */
export function interrupting<Game extends GameTypes>(
  parts: Parts<Game>,
  command: Command,
): Command {
  return {
    ...command,
    run() {
      if (parts.isDisabled) return undefined;
      parts.searches.cancelPlayers();
      parts.timeline.close();
      parts.keeper.catchUp();
      parts.redraw();
      return command.run();
    },
  };
}
