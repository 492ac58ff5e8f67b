/** @typedef {'fifteen-puzzle' | 'spider-marne'} Tag */
/** @typedef {Record<string, string>} Attributes A flag that is on has the empty value. */
/** @typedef {{ tag: Tag, attributes: Attributes }} Setup An element and how it is set. */

/**
 * An attribute, and how the embed builder asks for it. With no `range`, `options` or `isFlag`, it
 * is free text.
 *
 * @typedef {object} Field
 * @property {string} name
 * @property {[number, number]} [range]
 * @property {Record<string, string>} [options] The label of each value.
 * @property {boolean} [isFlag]
 * @property {boolean} [isUrl]
 * @property {boolean} [isWide]
 * @property {string} [example]
 */

const MAX_NUMBER = 2 ** 31 - 1;

/** @type {Field[]} */
const COMMON_FIELDS = [
  { name: 'width', example: '600, 80%…' },
  { name: 'height', example: '500, 30em…' },
  { name: 'lang', options: { fr: 'Français', en: 'English' } },
  { name: 'storage-key' },
  { name: 'without-log', isFlag: true },
  { name: 'without-controls', isFlag: true },
  { name: 'without-hints', isFlag: true },
];

/** @type {Record<Tag, { fields: Field[], frameSize: { width: string, height: string } }>} */
export const GAMES = {
  'fifteen-puzzle': {
    fields: [
      { name: 'rows', range: [2, 32], example: '4' },
      { name: 'columns', range: [2, 32], example: '4' },
      { name: 'seed', range: [0, MAX_NUMBER] },
      { name: 'shuffle-moves', range: [1, 100_000] },
      { name: 'shuffled', isFlag: true },
      { name: 'board', isWide: true, example: '1 2 3/4 5 6/7 0 8' },
      { name: 'image', isUrl: true, isWide: true, example: 'https://…/photo.jpg' },
      ...COMMON_FIELDS,
    ],
    frameSize: { width: '480', height: '640' },
  },
  'spider-marne': {
    fields: [
      { name: 'suits', options: { 1: '1', 2: '2', '': '4' } },
      { name: 'deal', range: [1, MAX_NUMBER] },
      { name: 'four-colors', isFlag: true },
      { name: 'layout', isWide: true, example: 'KS QS | JS / AS / …' },
      { name: 'card-images', isUrl: true, isWide: true, example: 'https://…/{rank}{suit}.png' },
      ...COMMON_FIELDS,
    ],
    frameSize: { width: '1000', height: '680' },
  },
};
