import type { Command } from '../../applet/command';
import { say } from '../../spider/words';
import type { SpiderContext } from './context';

export async function askIfWinnable(context: SpiderContext): Promise<void> {
  await context.solve(({ outcome, moves }) => {
    const run = (): void => context.playSolution(moves, say('winningLine'));
    const show: Command = { name: 'show-me', label: say('showMe'), isPrimary: true, run };
    context.tell({ text: say(outcome), offers: moves ? [show] : undefined });
  });
}
