import type { Cell } from '../../fifteen/board';
import type { Direction } from '../../fifteen/moves';
import type { Parity } from '../../fifteen/parity';
import { TOWARDS } from '../../fifteen/problems';
import { counted, labels, wording } from '../../game/wording';

export const label = labels({
  fr: {
    title: 'Taquin',
    board: 'Plateau : les flèches font glisser les carrés',
    tiles: 'Carrés',
    gap: 'vide',
    shuffle: 'Mélanger',
    numbers: 'Numéros',
    compare: 'Comparer',
    why: 'Pourquoi ?',
    undone: 'Coup annulé.',
    newBoard: 'Nouveau plateau.',
    inOrder: 'Le plateau est déjà en ordre.',
    invitation: 'Mélangez, puis remettez les carrés en ordre.',
    goal: 'Glissez les carrés pour les remettre en ordre.',
    noAnswer: 'La recherche n’a pas abouti à temps.',
    size: 'Taille',
    fewestMoves: 'Moins de coups',
    whatCounts: 'Seul compte le premier essai, sans aide, d’un mélange uniforme tiré au hasard.',
  },
  en: {
    title: 'Fifteen puzzle',
    board: 'Board: the arrow keys slide the tiles',
    tiles: 'Tiles',
    gap: 'empty',
    shuffle: 'Shuffle',
    numbers: 'Numbers',
    compare: 'Compare',
    why: 'Why?',
    undone: 'Move undone.',
    newBoard: 'New board.',
    inOrder: 'The board is already in order.',
    invitation: 'Shuffle, then put the tiles back in order.',
    goal: 'Slide the tiles to put them back in order.',
    noAnswer: 'The search ran out of time.',
    size: 'Size',
    fewestMoves: 'Fewest moves',
    whatCounts: 'Only the first, unassisted attempt at a random, uniform shuffle counts.',
  },
});

type Fact =
  | { kind: 'slid'; tiles: readonly number[]; direction: Direction }
  | ({ kind: 'gap' } & Cell)
  | { kind: 'won'; moves: number; time: string }
  | { kind: 'hint'; tile: number; direction: Direction; distance: number | null }
  | { kind: 'solution'; moves: number; isShortest: boolean }
  | { kind: 'comparison'; played: number; moves: number; isShortest: boolean }
  | ({ kind: 'unsolvable' } & Parity);

export const say = wording<Fact>({
  fr: {
    slid: ({ tiles, direction }) => `${tiles.join(', ')} vers ${TOWARDS.fr[direction]} ;`,
    gap: ({ row, column }) => `case vide ligne ${row + 1}, colonne ${column + 1}.`,
    won: ({ moves, time }) => `Gagné ! ${counted.fr(moves, 'coup')} en ${time}`,
    hint: ({ tile, direction, distance }) =>
      `Glissez le ${tile} vers ${TOWARDS.fr[direction]}.` +
      (distance === null ? '' : ` Le but est à ${counted.fr(distance, 'coup')}.`),
    solution: ({ moves, isShortest }) =>
      `${counted.fr(moves, 'coup')}, ${isShortest ? 'la solution la plus courte' : 'minimum non prouvé'}`,
    comparison: ({ played, moves, isShortest }) =>
      `Vous avez joué ${counted.fr(played, 'coup')}. ` +
      (isShortest
        ? `La solution la plus courte en demande ${moves}.`
        : `Le solveur en trouve ${moves}, sans prouver que c’est le minimum.`),
    unsolvable: ({ swaps, gapSteps }) =>
      `Plateau impossible : ${counted.fr(swaps, 'échange')} à faire et ${gapSteps} pas du vide à son coin, un total impair.`,
  },
  en: {
    slid: ({ tiles, direction }) => `${tiles.join(', ')} ${TOWARDS.en[direction]};`,
    gap: ({ row, column }) => `gap in row ${row + 1}, column ${column + 1}.`,
    won: ({ moves, time }) => `You won! ${counted.en(moves, 'move')} in ${time}`,
    hint: ({ tile, direction, distance }) =>
      `Slide ${tile} ${TOWARDS.en[direction]}.` +
      (distance === null ? '' : ` The goal is ${counted.en(distance, 'move')} away.`),
    solution: ({ moves, isShortest }) =>
      `${counted.en(moves, 'move')}, ${isShortest ? 'the shortest solution' : 'not proved shortest'}`,
    comparison: ({ played, moves, isShortest }) =>
      `You played ${counted.en(played, 'move')}. ` +
      (isShortest
        ? `The shortest solution takes ${moves}.`
        : `The solver finds ${moves}, not proved shortest.`),
    unsolvable: ({ swaps, gapSteps }) =>
      `Unsolvable board: ${counted.en(swaps, 'swap')} to make and ${counted.en(gapSteps, 'step')} from the gap to its corner, an odd total.`,
  },
});
