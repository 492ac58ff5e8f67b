import type { Log } from '../game/log';
import type { AnyPosition } from '../game/rules';
import { isChange, type Session } from '../game/session';
import type { GameDefinition } from './definition';
import type { Dialogue } from './dialogue';

/** Tells what happens, in the game's words: in the log, in the message area, and aloud. */
export function narrate<Position extends AnyPosition, Action>(
  session: Session<Position, Action>,
  words: Pick<GameDefinition<Position, Action, unknown>, 'logLines' | 'sentence'>,
  { log, dialogue }: { log: Log; dialogue: Dialogue },
  hasFocus: () => boolean,
): void {
  session.subscribe((happening) => {
    log.add(words.logLines(happening));
    if (happening.kind === 'refusal') dialogue.tell({ text: happening.reason, tone: 'error' });
    if (!isChange(happening)) return;

    // Whatever was being said or asked was about the position before.
    dialogue.dismiss();
    dialogue.open(null);
    // A game that the page sets up is no news to someone reading elsewhere in it.
    if (happening.kind !== 'start' || hasFocus()) dialogue.speak(words.sentence(happening));
  });
}
