import type { Command } from '../../applet/dialogue';
import type { SuitCount } from '../../spider/cards';
import { dealPosition, randomDeal } from '../../spider/deal';
import { findWin } from './adviser';
import type { SpiderApplet } from './definition';
import { label } from './wording/labels';

/** In milliseconds. A deal that resists this long is dropped: the next is likely to be quicker. */
const TIME_PER_DEAL = 3000;

export async function askIfWinnable(applet: SpiderApplet, signal: AbortSignal): Promise<void> {
  const { assistant, playback, dialogue } = applet;
  await assistant.solve({ signal }, ({ outcome, moves }) => {
    const run = (): void => playback.playSolution(moves, label('winningLine'));
    const show: Command = { name: 'show-me', label: label('showMe'), isPrimary: true, run };
    dialogue.tell({ text: label(outcome), offers: moves ? [show] : undefined });
  });
}

/**
 * Deals a game that the solver has won, or says `false` if the search was stopped first. The
 * player's search, which has a signal, gives way to a move; a script's only to another game.
 */
export async function dealWinnable(
  applet: SpiderApplet,
  suits: SuitCount,
  signal?: AbortSignal,
): Promise<boolean> {
  const { assistant, session } = applet;
  return assistant.run(
    label('seekingDeal'),
    async (asking) => {
      asking.onProgress?.(0);
      while (!asking.signal.aborted) {
        const position = dealPosition(randomDeal(), suits);
        const question = { position, timeLimit: TIME_PER_DEAL, bonus: false };
        if ((await findWin(question, asking)).outcome !== 'solved') continue;
        session.begin(position, 'random');
        return true;
      }
      return false;
    },
    { signal, scope: signal ? 'position' : 'game' },
  );
}
