import { counted, wording, type Language, type Message } from '../../../game/wording';
import { SUIT_NAMES, shownName, spokenName } from '../../../spider/card-names';
import type { Face, Suit } from '../../../spider/cards';
import { BONUS_POINTS, RUN_POINTS } from '../../../spider/score';

export type Entry =
  | { kind: 'start'; deal: number | null; suits: number; isResumed: boolean }
  | { kind: 'move'; cards: readonly Face[]; from: number; to: number }
  | { kind: 'deal'; cards: readonly Face[]; left: number }
  | { kind: 'bury'; card: Face; pile: number }
  | { kind: 'turned-up'; card: Face; pile: number }
  | { kind: 'run'; suit: Suit }
  | { kind: 'undo'; undone: Message }
  | { kind: 'refusal'; reason: Message }
  | { kind: 'bonus' }
  | { kind: 'bonus-lost' }
  | { kind: 'score'; score: number }
  | { kind: 'lifted'; cards: readonly Face[] }
  | { kind: 'pile'; pile: number; hidden: number; cards: readonly Face[] }
  | { kind: 'stock'; left: number }
  | { kind: 'completed'; suits: readonly Suit[] };

function voice(
  nameOf: (face: Face, language: Language) => string,
  separator: string,
): (entry: Entry) => Message {
  const fr = (...cards: Face[]): string => cards.map((c) => nameOf(c, 'fr')).join(separator);
  const en = (...cards: Face[]): string => cards.map((c) => nameOf(c, 'en')).join(separator);
  return wording<Entry>({
    fr: {
      start: ({ deal, suits, isResumed }) =>
        `${isResumed ? 'Partie reprise' : 'Nouvelle partie'} : ${deal ? `donne ${deal}` : 'position imposée'}, ${counted.fr(suits, 'couleur')}.`,
      move: ({ cards, from, to }) =>
        `Déplacement : ${fr(...cards)} du tas ${from + 1} au tas ${to + 1}.`,
      deal: ({ cards, left }) =>
        `On tire de la pioche : ${fr(...cards)}. Reste ${counted.fr(left, 'tirage')}.`,
      bury: ({ card, pile }) => `Règle spéciale : ${fr(card)} passe sous le tas ${pile + 1}.`,
      'turned-up': ({ card, pile }) => `Carte retournée : ${fr(card)} sur le tas ${pile + 1}.`,
      run: ({ suit }) => `Suite complète à ${SUIT_NAMES.fr[suit]} : +${RUN_POINTS}.`,
      undo: ({ undone }) => `Annulé – ${undone('fr')}`,
      refusal: ({ reason }) => `Refusé – ${reason('fr')}`,
      bonus: () => `Bonus des couleurs groupées : +${BONUS_POINTS}.`,
      'bonus-lost': () => 'Les couleurs ne sont plus groupées.',
      score: ({ score }) => `Score : ${score}.`,
      lifted: ({ cards }) => `En main : ${fr(...cards)}. Choisissez un tas.`,
      pile: ({ pile, hidden, cards }) =>
        `Tas ${pile + 1} : ${hidden ? `${counted.fr(hidden, 'carte cachée', 'cartes cachées')}, ` : ''}${fr(...cards) || 'vide'}`,
      stock: ({ left }) =>
        `Pioche : ${left ? `tirer, reste ${counted.fr(left, 'tirage')}` : 'vide'}`,
      completed: ({ suits }) =>
        `Suites terminées : ${suits.map((suit) => SUIT_NAMES.fr[suit]).join(', ') || 'aucune'}`,
    },
    en: {
      start: ({ deal, suits, isResumed }) =>
        `${isResumed ? 'Game resumed' : 'New game'}: ${deal ? `deal ${deal}` : 'set layout'}, ${counted.en(suits, 'suit')}.`,
      move: ({ cards, from, to }) =>
        `Move: ${en(...cards)} from pile ${from + 1} to pile ${to + 1}.`,
      deal: ({ cards, left }) =>
        `Deal from the stock: ${en(...cards)}. ${counted.en(left, 'deal')} left.`,
      bury: ({ card, pile }) => `Special rule: ${en(card)} goes under pile ${pile + 1}.`,
      'turned-up': ({ card, pile }) => `Turned up: ${en(card)} on pile ${pile + 1}.`,
      run: ({ suit }) => `Complete run of ${SUIT_NAMES.en[suit]}: +${RUN_POINTS}.`,
      undo: ({ undone }) => `Undone – ${undone('en')}`,
      refusal: ({ reason }) => `Refused – ${reason('en')}`,
      bonus: () => `Bonus for keeping the suits together: +${BONUS_POINTS}.`,
      'bonus-lost': () => 'The suits are no longer together.',
      score: ({ score }) => `Score: ${score}.`,
      lifted: ({ cards }) => `Holding ${en(...cards)}. Choose a pile.`,
      pile: ({ pile, hidden, cards }) =>
        `Pile ${pile + 1}: ${hidden ? `${hidden} face down, ` : ''}${en(...cards) || 'empty'}`,
      stock: ({ left }) => `Stock: ${left ? `deal, ${left} left` : 'empty'}`,
      completed: ({ suits }) =>
        `Completed runs: ${suits.map((suit) => SUIT_NAMES.en[suit]).join(', ') || 'none'}`,
    },
  });
}

/** For the log, with cards as their faces show them. */
export const written = voice(shownName, ' ');

/** For screen readers, with cards by their full names. */
export const spoken = voice(spokenName, ', ');
