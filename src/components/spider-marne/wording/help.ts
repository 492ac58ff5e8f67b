import type { Help } from '../../../applet/frame/help-panel';

export const HELP: Help = {
  fr: {
    rules: [
      'Formez huit suites d’une même couleur, du roi à l’as : chacune quitte la table.',
      'Une suite d’une même couleur va sur une carte du rang juste au-dessus, de toute couleur, ou sur un tas vide. Faites-la glisser, ou touchez-la puis touchez un tas. Un double clic l’envoie à la meilleure place.',
      'La pioche donne une carte à chaque tas, si aucun n’est vide. On n’annule ni un tirage ni une suite terminée.',
      'Règle spéciale, une fois par partie : une carte seule visible sur son tas passe dessous, et la suivante se retourne.',
      'Score : −1 par coup, +100 par suite, +200 si les suites de chaque couleur sortent l’une après l’autre.',
    ],
    keys: [
      ['← →', 'Changer de tas'],
      ['Entrée, 1 à 0', 'Prendre une suite ; la poser'],
      ['↑ ↓', 'Prendre plus ou moins de cartes'],
      ['Maj + Entrée', 'Envoyer à la meilleure place'],
      ['Échap', 'Reposer'],
      ['D, S, H', 'Tirer ; règle spéciale ; indice'],
    ],
  },
  en: {
    rules: [
      'Build eight runs of one suit, from king to ace: each leaves the table.',
      'A run of one suit goes onto a card one rank higher, of any suit, or onto an empty pile. Drag it, or tap it and then tap a pile. A double tap sends it to the best place.',
      'The stock deals one card to each pile, if none is empty. Undo stops at a deal and at a completed run.',
      'Special rule, once a game: a pile’s lone face-up card goes under it, and the next one turns up.',
      'Score: −1 a move, +100 a run, +200 if the runs of each suit leave one after another.',
    ],
    keys: [
      ['← →', 'Go to another pile'],
      ['Enter, 1 to 0', 'Pick up a run; put it down'],
      ['↑ ↓', 'Take more or fewer cards'],
      ['Shift + Enter', 'Send to the best place'],
      ['Esc', 'Put back'],
      ['D, S, H', 'Deal; special rule; hint'],
    ],
  },
};
