import { bothWays, discs, place, type Layer } from './path';

// Only the upper figure is drawn, in half units, with x = 0 down the middle of its face and the
// centre of the card at (-22, 140). Shapes left open along y = 140 flow into the lower figure.

const cloak = 'M-106 140C-104 112-60 98-20 92L24 92C50 96 65 114 62 140';
const tunic = 'M-46 140Q-24 122-20 94L20 94Q20 122 2 140';
const braid = 'M-56 140Q-34 122-29 93L-20 92Q-24 122-46 140M2 140Q20 122 20 92L29 93Q30 122 12 140';
const head = 'M-19 46 19 46 19 72C19 86 8 95-1 95S-19 86-19 72Z';
const hand = 'M47 108C62 102 66 122 54 123 44 124 41 111 47 108Z';
const nose = 'M-3 63-6 75-1 76';
const brows = 'M-15 60Q-11 57-6 59M3 59Q8 57 13 60';
const eyes = discs(1.2, '-10 65 7 65');
const cheeks = discs(4, '-13 74 11 74');

function king(): Layer[] {
  const ermine = 'M-20 88-66 104Q-50 126-8 124 34 122 48 99L22 88Z';
  const blade = 'M54 14 60 26 59 98 49 98 48 26Z';
  const crown = 'M-22 50-29 22-14 34 0 16 14 34 29 22 22 50ZM-23 44 23 44 23 52-23 52Z';
  const hilt = 'M39 97 69 97 69 103 39 103Z';
  const locks = 'M-22 50C-30 66-36 90-20 90L20 90C36 90 30 66 22 50Z';
  const beard = 'M-19 72Q-14 82-2 79 12 82 19 72C24 94 10 108-3 116-14 108-24 94-19 72Z';
  const moustache = 'M-3 78Q-12 76-18 86-8 89-3 82 3 89 14 86 7 76-3 78Z';
  return [
    ['robe', cloak],
    ['blue', tunic],
    ['white', ermine + blade + locks],
    ['skin', head + hand],
    ['gold', crown + hilt + discs(3.5, '-29 19 0 13 29 19')],
    ['white', beard + moustache],
    ['line', nose + brows + eyes + 'M54 28 54 92'],
  ];
}

function queen(): Layer[] {
  const tresses =
    'M0 36C-34 36-26 70-34 86-42 104-24 112-14 102L14 102C24 112 42 104 34 86 26 70 34 36 0 36Z';
  const face = 'M-2 48Q6 60 19 63C20 82 8 93-1 93S-20 82-19 63Q-8 60-2 48Z';
  const tiara = 'M-20 44-25 26-11 33 0 18 11 33 25 26 20 44Q0 36-20 44Z';
  return [
    ['robe', cloak],
    ['blue', tunic],
    ['hair', tresses],
    ['skin', face + hand],
    ['gold', tiara],
    ['rose', cheeks],
    ['line', nose + brows + eyes],
  ];
}

function jack(): Layer[] {
  const bob = 'M-22 48C-30 66-32 88-18 86L18 86C34 88 30 66 22 48Z';
  const cap = 'M-22 50C-46 36-20 22 6 24S42 42 22 50Z';
  return [
    ['robe', cloak + cap],
    ['blue', tunic],
    ['gold', braid + bob],
    ['skin', head + hand],
    ['rose', cheeks],
    ['line', nose + brows + eyes],
  ];
}

/** The double-headed figure for a rank from 11 to 13, from back to front. */
export function figure(rank: number): Layer[] {
  const draw = [jack, queen, king][rank - 11];
  return draw().map(([paint, shape]) => [paint, bothWays(place(shape, 61, 0, 0.5))]);
}
