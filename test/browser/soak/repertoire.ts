import { FIFTEEN, SPIDER } from '../interface/games';

const FLAG = [null, null, null, '', 'false', 'perhaps'];

const SHARED_ATTRIBUTES = {
  lang: [null, 'en', 'fr-CA'],
  width: [null, null, '320', '700', '90%', 'wide'],
  height: [null, null, '300', '560', '-1'],
  'storage-key': [null, 'one', 'two'],
  'without-log': FLAG,
  'without-controls': FLAG,
  'without-hints': FLAG,
};

const SHARED_KEYS = [
  ...['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Shift+ArrowUp', 'Shift+ArrowLeft'],
  ...['Enter', 'Space', 'Escape', 'Tab', 'Control+z', 'Control+y', 'h'],
];

/** What the soak may set, press and play on each element: good values and bad. */
export const REPERTOIRES = [
  {
    tag: FIFTEEN.tag,
    attributes: {
      ...SHARED_ATTRIBUTES,
      rows: [null, '2', '3', '7', '33'],
      columns: [null, '2', '3', '9', 'x'],
      shuffled: FLAG,
      seed: [null, '0', '77', '-3'],
      'shuffle-moves': [null, '3', '200'],
      board: [null, null, null, FIFTEEN.chosen.board, '2 1/3 0', '1 1/2 0'],
      image: [null, '/picture.svg', '/missing.png'],
    },
    keys: SHARED_KEYS,
    move: ({ pick }) => pick(['U', 'D', 'L', 'R']) + pick(['', '', '2']),
  },
  {
    tag: SPIDER.tag,
    attributes: {
      ...SHARED_ATTRIBUTES,
      suits: [null, '1', '1', '2', '3'],
      deal: [null, '1', '617', '0'],
      layout: [null, null, null, SPIDER.chosen.layout, 'AS / AS'],
      'card-images': [null, null, '/picture.svg?{rank}{suit}', '/missing/{rank}{suit}.png'],
      'four-colors': FLAG,
    },
    keys: [...SHARED_KEYS, ...'1234567890ds', 'Shift+Enter'],
    move: ({ between, pick }) =>
      pick([
        'deal',
        `bury-${between(1, 10)}`,
        ...new Array(8).fill(`${between(1, 10)}-${between(1, 10)}`),
      ]),
  },
];
