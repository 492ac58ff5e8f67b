import type { Notice } from '../../../applet/dialogue';
import { labels, wording, type Message } from '../../../game/wording';
import { shownName, spokenName } from '../../../spider/card-names';
import type { Advice, HintReason } from '../../../spider/hints';
import type { Position } from '../../../spider/position';

const why = labels<HintReason>({
  fr: {
    'completes-run': 'termine une suite',
    'turns-up-card': 'retourne une carte',
    'empties-pile': 'vide un tas',
    'joins-suit': 'réunit une couleur',
    'fills-pile': 'remplit un tas vide, pour pouvoir tirer',
    prepares: 'prépare les coups suivants',
    deal: 'il n’y a pas mieux à faire',
    bury: 'retourne une carte',
  },
  en: {
    'completes-run': 'completes a run',
    'turns-up-card': 'turns up a card',
    'empties-pile': 'empties a pile',
    'joins-suit': 'joins a suit',
    'fills-pile': 'fills an empty pile, so that you can deal',
    prepares: 'prepares the next moves',
    deal: 'there is nothing better to do',
    bury: 'turns up a card',
  },
});

type Fact = { reason: Message } & (
  | { kind: 'move'; card: Message; from: number; to: number }
  | { kind: 'deal' }
  | { kind: 'bury'; pile: number }
);

const say = wording<Fact>({
  fr: {
    move: ({ card, from, to, reason }) =>
      `${card('fr')} du tas ${from + 1} au tas ${to + 1} : ${reason('fr')}.`,
    deal: ({ reason }) => `Tirez de la pioche : ${reason('fr')}.`,
    bury: ({ pile, reason }) => `Règle spéciale sur le tas ${pile + 1} : ${reason('fr')}.`,
  },
  en: {
    move: ({ card, from, to, reason }) =>
      `${card('en')} from pile ${from + 1} to pile ${to + 1}: ${reason('en')}.`,
    deal: ({ reason }) => `Deal from the stock: ${reason('en')}.`,
    bury: ({ pile, reason }) => `Special rule on pile ${pile + 1}: ${reason('en')}.`,
  },
});

export function hintNotice({ piles }: Position, { action, reason }: Advice): Notice {
  if (action.kind !== 'move') return { text: say({ ...action, reason: why(reason) }) };
  const [card] = piles[action.from].cards.slice(-action.count);
  const naming = (nameOf: typeof shownName): Message =>
    say({ ...action, card: (language) => nameOf(card, language), reason: why(reason) });
  return { text: naming(shownName), spoken: naming(spokenName) };
}
