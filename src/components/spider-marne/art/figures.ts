import { bothWays, discs, place, repeat, type Layer } from './path';

// Only the upper figure is drawn, in half units, with x = 0 down the middle of its face and the
// centre of the card at (-22, 140). Shapes left open along y = 140 flow into the lower figure.

const cloak = 'M-108 140C-106 112-62 99-20 92L24 92C50 96 66 114 64 140';
const tunic = 'M-46 140Q-24 122-20 94L20 94Q20 122 2 140';
const braid = 'M-55 140Q-33 122-28 93L-20 92Q-24 122-46 140M2 140Q20 122 20 92L28 93Q29 122 11 140';
const hem = 'M-101 140C-99 121-70 108-42 103';
const cuff = 'M42 118 60 122Q58 136 48 139L32 132Z';
const hand = 'M48 104C56 101 63 105 62 113S56 124 48 122 41 107 48 104Z';
const fingers = 'M54 109 62 109M54 115 61 115';
const head = 'M-19 52 19 52 19 72C19 86 8 95-1 95S-19 86-19 72Z';
const nose = 'M-3 66-5 76-1 77';
const brows = 'M-15 61Q-11 58-6 60M3 60Q8 58 13 61';
const eyes = discs(1.1, '-10 66 8 66');
const cheeks = discs(4, '-13 75 12 75');
const lozenge = 'M0-5 4 0 0 5-4 0Z';

function king(): Layer[] {
  const crown = 'M-22 44-29 21Q-14 44 0 16 14 44 29 21L22 44ZM-23 44 23 44 23 52-23 52Z';
  const orbs = discs(3.5, '-30 18 0 12 30 18');
  const bonnet = 'M-24 40C-26 16 26 16 24 40Z';
  const locks = 'M-22 52Q-30 62-27 70C-38 82-28 92-18 88L18 88C28 92 38 82 27 70Q30 62 22 52Z';
  const ermine = 'M-20 88Q-50 93-72 103C-54 128 20 130 40 96L20 88Z';
  const ermineTails = repeat('M0-2 1 2-1 2Z', '-56 105-44 101-40 112-29 105-24 116 14 111 26 101');
  const beard = 'M-19 72Q-14 82-2 79 12 82 19 72C25 94 10 108-3 118-14 108-25 94-19 72Z';
  const moustache = 'M-3 78Q-12 76-19 86-8 89-3 82 3 89 15 86 7 76-3 78Z';
  const beardWaves = 'M-11 93Q-10 100-7 104M-2 96-2 108M8 93Q7 100 3 104';
  const blade = 'M53 12 59 25 58 97 48 97 47 25Z';
  const fuller = 'M53 27 53 91';
  const guard = 'M38 93Q53 101 68 93L69 99Q53 108 37 99Z';
  return [
    ['robe', cloak + bonnet],
    ['blue', tunic + cuff],
    ['gold', braid + crown + orbs + discs(10, '-22 140')],
    ['beads', 'M-100 140Q-99 126-76 114M-88 140Q-87 130-68 121M-76 140Q-74 132-58 126'],
    ['white', ermine + blade],
    ['silver', locks],
    ['skin', head + hand],
    ['silver', beard],
    ['white', moustache],
    ['gold', guard],
    ['ruby', repeat(lozenge, '0 36-22 140') + discs(2, '-14 48 0 48 14 48')],
    ['line', nose + brows + eyes + fingers + ermineTails + beardWaves + fuller],
  ];
}

function queen(): Layer[] {
  const tresses =
    'M0 36C-34 36-25 66-33 80-44 100-26 110-14 98L14 98C26 110 44 100 33 80 25 66 34 36 0 36Z';
  const face = 'M-2 47Q4 58 18 62C20 80 9 92-1 92S-20 80-18 62Q-8 58-2 47Z';
  const neck = 'M-8 90Q-1 94 7 90Q7 99 19 101C14 122-18 122-22 101Q-9 99-8 90Z';
  const tiara = 'M-21 46-27 29Q-18 30-13 35-10 23 0 17 10 23 13 35 18 30 27 29L21 46Q0 36-21 46Z';
  const pearls = discs(2.8, '-28 26-14 24 0 13 14 24 28 26');
  const necklace = discs(2, '-12 102-8 106-2 108 4 106 9 102');
  const lips = 'M-7 82Q-4 80-2 81 0 80 4 82-2 88-7 82Z';
  const lashes = 'M-16 65Q-11 62-7 66M4 66Q9 62 14 65';
  const tulip = 'M41 36 49 43 55 32 61 43 69 36C72 68 38 68 41 36Z';
  const stem = 'M55 60Q52 80 53 102';
  const leaves = 'M53 92Q54 74 69 70 69 88 53 92ZM53 80Q41 78 40 65 52 68 53 80Z';
  return [
    ['robe', cloak],
    ['blue', tunic + cuff + leaves],
    ['gold', braid],
    ['beads', hem],
    ['hair', tresses],
    ['skin', face + neck + hand],
    ['gold', tiara + repeat(lozenge, '-22 140-82 132-66 122-69 140-50 116')],
    ['white', pearls + necklace],
    ['ruby', tulip + lips + place(lozenge, 0, 31)],
    ['blush', cheeks],
    ['line', nose + brows + eyes + lashes + fingers + stem],
  ];
}

function jack(): Layer[] {
  const bob = 'M-22 50C-30 66-34 88-17 86L17 86C34 88 30 66 22 50Z';
  const cap = 'M-22 47C-46 38-24 22 2 24S38 40 22 47Z';
  const capBand = 'M-23 46Q0 41 23 46L22 54Q0 49-22 54Z';
  const feather = 'M6 42C2 18 24 5 46 9L39 15 42 16Q36 24 30 25L32 27Q22 38 6 42Z';
  const quill = 'M6 42Q16 20 34 14';
  const collar = 'M-20 88-30 104-8 106-2 96 4 106 28 103 20 88Z';
  const smile = 'M-7 83Q-2 87 5 82';
  const staff = 'M51 50 55 50 55 104 51 104Z';
  const spearhead = 'M53 22Q55 36 62 44L53 56 44 44Q51 36 53 22Z';
  const lacing = 'M-12 112 6 120M8 112-17 120M-19 124-2 132M3 124-26 132';
  return [
    ['robe', cloak + cap],
    ['blue', tunic + cuff],
    ['gold', braid + bob + staff],
    ['beads', hem],
    ['white', collar + spearhead],
    ['skin', head + hand],
    ['blue', capBand],
    ['white', feather],
    ['blush', cheeks],
    ['line', nose + brows + eyes + smile + fingers + quill + lacing],
  ];
}

/** The double-headed figure for a rank from 11 to 13, from back to front. */
export function figure(rank: number): Layer[] {
  const draw = [jack, queen, king][rank - 11];
  return draw().map(([paint, shape]) => [paint, bothWays(place(shape, 61, 0, 0.5))]);
}
