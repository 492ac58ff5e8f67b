import { counted, quoted, wording, type Translated } from '../game/wording';
import { GAP, MAX_SIDE, MIN_SIDE } from './board';
import type { BoardProblem } from './board-notation';
import type { Direction, Refusal } from './moves';
import type { BadSlide } from './notation';

export const TOWARDS: Translated<Readonly<Record<Direction, string>>> = {
  fr: { U: 'le haut', D: 'le bas', L: 'la gauche', R: 'la droite' },
  en: { U: 'up', D: 'down', L: 'left', R: 'right' },
};

const tileFr = (tile: number): string => (tile === GAP ? 'la case vide' : `le carré ${tile}`);
const tileEn = (tile: number): string => (tile === GAP ? 'the gap' : `tile ${tile}`);

export const explain = wording<Refusal | BadSlide | BoardProblem>({
  fr: {
    'off-board': ({ direction, available }) =>
      available === 0
        ? `Aucun carré ne peut glisser vers ${TOWARDS.fr[direction]}.`
        : `On ne peut glisser que ${counted.fr(available, 'carré')} vers ${TOWARDS.fr[direction]}.`,
    'bad-slide': () =>
      'Un coup s’écrit U, D, L ou R, suivi ou non d’un nombre de carrés, comme R2.',
    'bad-tile': ({ token }) =>
      `${quoted.fr(token)} n’est ni un numéro de carré ni la case vide (0, Vide, Empty ou _).`,
    'cell-count': ({ cells }) =>
      `Le plateau a ${counted.fr(cells, 'case')} ; il en faut de ${MIN_SIDE ** 2} à ${MAX_SIDE ** 2}.`,
    'ragged-row': ({ row, length, expected }) =>
      `La ligne ${row} a ${counted.fr(length, 'case')} et la première en a ${expected}.`,
    'no-size': ({ cells }) =>
      `Un plateau de ${counted.fr(cells, 'case')} n’est pas carré : séparez les lignes par « / », ou donnez rows ou columns.`,
    'wrong-count': ({ cells, size }) =>
      `On ne remplit pas ${size.rows ?? 'n'} lignes × ${size.columns ?? 'n'} colonnes avec ${counted.fr(cells, 'case')}.`,
    'bad-size': ({ size }) =>
      `Le plateau fait ${size.rows} × ${size.columns} ; chaque côté va de ${MIN_SIDE} à ${MAX_SIDE}.`,
    'tile-too-high': ({ tile, highest }) =>
      `Le carré ${tile} n’existe pas : ils vont de 1 à ${highest}.`,
    'repeated-tile': ({ tile, missing }) =>
      `On trouve deux fois ${tileFr(tile)}, et il manque ${tileFr(missing)}.`,
  },
  en: {
    'off-board': ({ direction, available }) =>
      available === 0
        ? `No tile can slide ${TOWARDS.en[direction]}.`
        : `Only ${counted.en(available, 'tile')} can slide ${TOWARDS.en[direction]}.`,
    'bad-slide': () => 'A move is U, D, L or R, with or without a number of tiles, such as R2.',
    'bad-tile': ({ token }) =>
      `${quoted.en(token)} is neither a tile number nor the gap (0, Vide, Empty or _).`,
    'cell-count': ({ cells }) =>
      `The board has ${counted.en(cells, 'cell')} and needs from ${MIN_SIDE ** 2} to ${MAX_SIDE ** 2}.`,
    'ragged-row': ({ row, length, expected }) =>
      `Row ${row} has ${counted.en(length, 'cell')} and the first has ${expected}.`,
    'no-size': ({ cells }) =>
      `A board of ${counted.en(cells, 'cell')} is not square: separate the rows with "/", or give rows or columns.`,
    'wrong-count': ({ cells, size }) =>
      `${counted.en(cells, 'cell')} cannot fill ${size.rows ?? 'n'} rows × ${size.columns ?? 'n'} columns.`,
    'bad-size': ({ size }) =>
      `The board is ${size.rows} × ${size.columns}; each side goes from ${MIN_SIDE} to ${MAX_SIDE}.`,
    'tile-too-high': ({ tile, highest }) =>
      `There is no tile ${tile}: they go from 1 to ${highest}.`,
    'repeated-tile': ({ tile, missing }) =>
      `The board has ${tileEn(tile)} twice, and ${tileEn(missing)} is missing.`,
  },
});
