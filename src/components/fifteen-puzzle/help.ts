import type { Help } from '../../applet/frame/help-panel';
import type { Parity } from '../../fifteen/parity';
import { counted, wording } from '../../game/wording';

export const HELP: Help = {
  fr: {
    rules: [
      'Remettez les carrés dans l’ordre croissant, la case vide en dernier.',
      'Touchez ou faites glisser un carré de la ligne ou de la colonne du vide : il entraîne ceux qui l’en séparent. Chaque carré déplacé compte un coup.',
      'Un trait sous le numéro marque les carrés déjà à leur place.',
    ],
    keys: [
      ['← ↑ → ↓', 'Glisser un carré dans ce sens'],
      ['Maj + flèche', 'Glisser toute la rangée'],
      ['H', 'Indice'],
    ],
  },
  en: {
    rules: [
      'Put the tiles in ascending order, with the gap last.',
      'Tap or drag a tile in the gap’s row or column: it pushes the tiles between. Each tile slid is one move.',
      'A line under the number marks the tiles that are home.',
    ],
    keys: [
      ['← ↑ → ↓', 'Slide a tile that way'],
      ['Shift + arrow', 'Slide the whole row or column'],
      ['H', 'Hint'],
    ],
  },
};

export const parityLesson = wording<{ kind: 'parity' } & Parity>({
  fr: {
    parity: ({ swaps, gapSteps }) =>
      `Imaginez qu’on puisse échanger deux cases quelconques, vide compris. Pour ranger ce plateau, il faudrait au moins ${counted.fr(swaps, 'échange')}. Le vide, lui, est à ${gapSteps} pas de son coin. Total : ${swaps + gapSteps}, un nombre impair.
Un coup échange le vide avec un carré : le premier nombre monte ou descend de 1. Il déplace aussi le vide d’un pas : le second monte ou descend de 1. Le total change donc de −2, 0 ou +2, et reste impair.
Sur le plateau rangé, le total vaut 0, qui est pair. Aucune suite de coups n’y mène.`,
  },
  en: {
    parity: ({ swaps, gapSteps }) =>
      `Suppose you could swap any two cells, the gap included. Putting this board in order would take at least ${counted.en(swaps, 'swap')}. The gap is ${counted.en(gapSteps, 'step')} from its corner. Total: ${swaps + gapSteps}, an odd number.
A move swaps the gap with a tile, so the first number goes up or down by 1. It also moves the gap one step, so the second goes up or down by 1. The total changes by −2, 0 or +2, and stays odd.
On the ordered board the total is 0, which is even. No series of moves leads there.`,
  },
});
