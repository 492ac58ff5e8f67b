import type { Command } from './command';
import type { Parts } from './parts';
import type { GameTypes } from './types';

/** The player has turned to something else: ends the playback and the search that they asked for. */
function interrupt<Game extends GameTypes>({ searches, playback, redraw }: Parts<Game>): void {
  searches.cancelPlayers();
  playback.stop();
  redraw();
}

/** Runs an input on the board. In a replay the board is not the game's, so it only ends that. */
export function onBoard<Game extends GameTypes, Answer>(
  parts: Parts<Game>,
  input: () => Answer,
): Answer | null {
  const wasReplaying = parts.playback.replayed !== null;
  interrupt(parts);
  return wasReplaying ? null : input();
}

/** The same command, which first ends whatever else the player had going. */
export function interrupting<Game extends GameTypes>(
  parts: Parts<Game>,
  command: Command,
): Command {
  return {
    ...command,
    run() {
      interrupt(parts);
      return command.run();
    },
  };
}
