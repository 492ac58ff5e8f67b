import { addressOf } from '../address.js';
import { GAMES } from '../games.js';
import { textOf } from '../language.js';

const ENTITIES = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

/**
 * @param {{ tag: string, attributes: import('../games.js').Attributes }} element
 * @returns {string}
 */
export function markupOf({ tag, attributes }) {
  const escape = (value) => value.replace(/[&"<>]/g, (character) => ENTITIES[character]);
  const written = Object.entries(attributes).map(([name, value]) =>
    value === '' ? name : `${name}="${escape(value)}"`,
  );
  return `<${[tag, ...written].join(' ')}></${tag}>`;
}

/**
 * @param {import('../games.js').Setup} setup
 * @returns {string} For a page that has the game's script beside it.
 */
export function htmlCode(setup) {
  return `<script src="${setup.tag}.js"></script>\n${markupOf(setup)}`;
}

/**
 * @param {import('../games.js').Setup} setup
 * @returns {string} For a page that may run no script: this site serves the game.
 */
export function iframeCode({ tag, attributes }) {
  const { width, height, ...settings } = attributes;
  const frame = {
    src: addressOf('frame.html', { tag, attributes: settings }),
    title: textOf(tag, attributes.lang),
    ...GAMES[tag].frameSize,
    style: 'border: 0; max-width: 100%',
  };
  // The attributes survive sites that strip styles too, but can only count pixels.
  for (const [side, length = ''] of Object.entries({ width, height })) {
    if (/^[1-9]\d*$/.test(length)) frame[side] = length;
    else if (parseFloat(length) !== 0 && CSS.supports(side, length)) {
      frame.style += `; ${side}: ${length}`;
    }
  }
  return markupOf({ tag: 'iframe', attributes: frame });
}
