import type { Notice } from '../../applet/notices';
import type { Message } from '../../game/catalogue';
import type { Advice } from '../../spider/hints';
import type { Position } from '../../spider/position';
import { say, shownName, spokenName } from '../../spider/words';

export function hintNotice({ piles }: Position, { action, reason }: Advice): Notice {
  const why = say(`why-${reason}`);
  if (action.kind === 'deal') return { text: say('hintDeal', { why }) };
  if (action.kind === 'bury') return { text: say('hintBury', { pile: action.pile + 1, why }) };
  const [face] = piles[action.from].cards.slice(-action.count);
  const naming = (card: Message): Message =>
    say('hintMove', { card, from: action.from + 1, to: action.to + 1, why });
  return { text: naming(shownName(face)), spoken: naming(spokenName(face)) };
}
