import { counted, quoted, wording } from '../game/wording';
import { shownName } from './card-names';
import type { LayoutProblem } from './layout';
import type { Refusal } from './moves';
import type { NotationProblem } from './notation';

export const explain = wording<Refusal | NotationProblem | LayoutProblem>({
  fr: {
    'same-pile': () => 'Les cartes sont déjà sur ce tas.',
    'no-card': ({ pile }) => `Le tas ${pile + 1} est vide.`,
    'not-a-run': ({ pile, run }) =>
      `Seule une suite d’une même couleur se déplace : celle du tas ${pile + 1} a ${counted.fr(run, 'carte')}.`,
    'wrong-rank': ({ card, onto }) =>
      `${shownName(card, 'fr')} ne va pas sur ${shownName(onto, 'fr')} : il faut une carte du rang juste au-dessus, ou un tas vide.`,
    'empty-stock': () => 'La pioche est vide.',
    'empty-pile': ({ pile }) => `On ne peut pas tirer tant que le tas ${pile + 1} est vide.`,
    'bury-spent': () => 'La règle spéciale a déjà servi dans cette partie.',
    'not-alone': ({ pile }) =>
      `La règle spéciale veut une seule carte visible, et le tas ${pile + 1} en a plusieurs.`,
    'nothing-beneath': ({ pile }) => `Le tas ${pile + 1} n’a aucune carte cachée à retourner.`,
    'bad-action': () => 'Une action s’écrit 3-7, 3-7x2, deal ou bury-3.',
    'no-such-pile': ({ number }) => `Le tas ${number} n’existe pas : ils vont de 1 à 10.`,
    'group-count': ({ groups }) =>
      `Il y a ${counted.fr(groups, 'groupe')} ; il en faut 11 ou 12, séparés par « / » : dix tas, la pioche, puis les suites terminées.`,
    'bad-card': ({ token }) =>
      `${quoted.fr(token)} n’est pas une carte : il faut un rang parmi A23456789TJQK et une couleur parmi SHDC.`,
    'bad-suit': ({ token }) => `${quoted.fr(token)} n’est pas une couleur : il faut S, H, D ou C.`,
    'two-bars': ({ pile }) => `Le tas ${pile + 1} a plus d’une barre « | ».`,
    'stock-size': ({ cards }) =>
      `La pioche a ${counted.fr(cards, 'carte')} ; il faut un multiple de dix.`,
    'card-count': ({ cards }) =>
      `Il y a ${counted.fr(cards, 'carte')}, suites terminées comprises ; il en faut 104.`,
    'suit-count': ({ suits }) => `Il y a ${suits} couleurs ; il en faut 1, 2 ou 4.`,
    'card-too-many': ({ card, found, expected }) =>
      `Une carte ${card} est en trop : il y en a ${found} au lieu de ${expected}.`,
    'card-missing': ({ card, found, expected }) =>
      `Une carte ${card} manque : il y en a ${found} au lieu de ${expected}.`,
  },
  en: {
    'same-pile': () => 'The cards are already on that pile.',
    'no-card': ({ pile }) => `Pile ${pile + 1} is empty.`,
    'not-a-run': ({ pile, run }) =>
      `Only a run of one suit can move: the run on pile ${pile + 1} has ${counted.en(run, 'card')}.`,
    'wrong-rank': ({ card, onto }) =>
      `${shownName(card, 'en')} cannot go on ${shownName(onto, 'en')}: it needs a card one rank higher, or an empty pile.`,
    'empty-stock': () => 'The stock is empty.',
    'empty-pile': ({ pile }) => `The stock cannot deal while pile ${pile + 1} is empty.`,
    'bury-spent': () => 'The special rule has already been used in this game.',
    'not-alone': ({ pile }) =>
      `The special rule needs a lone face-up card, and pile ${pile + 1} has several.`,
    'nothing-beneath': ({ pile }) => `Pile ${pile + 1} has no face-down card to turn up.`,
    'bad-action': () => 'An action is written 3-7, 3-7x2, deal or bury-3.',
    'no-such-pile': ({ number }) => `There is no pile ${number}: they go from 1 to 10.`,
    'group-count': ({ groups }) =>
      `The layout has ${counted.en(groups, 'group')} and needs 11 or 12, separated by "/": ten piles, the stock, then the completed runs.`,
    'bad-card': ({ token }) =>
      `${quoted.en(token)} is not a card: it needs a rank from A23456789TJQK and a suit from SHDC.`,
    'bad-suit': ({ token }) => `${quoted.en(token)} is not a suit: it must be S, H, D or C.`,
    'two-bars': ({ pile }) => `Pile ${pile + 1} has more than one "|".`,
    'stock-size': ({ cards }) =>
      `The stock has ${counted.en(cards, 'card')} and needs a multiple of ten.`,
    'card-count': ({ cards }) =>
      `The layout has ${counted.en(cards, 'card')}, completed runs included, and needs 104.`,
    'suit-count': ({ suits }) => `The layout has ${suits} suits and needs 1, 2 or 4.`,
    'card-too-many': ({ card, found, expected }) =>
      `There is a card too many: ${card}, with ${found} instead of ${expected}.`,
    'card-missing': ({ card, found, expected }) =>
      `A card is missing: ${card}, with ${found} instead of ${expected}.`,
  },
});
