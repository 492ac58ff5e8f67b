import { setupInAddress } from './address.js';
import { preferredLanguage, textOf } from './language.js';

document.documentElement.lang = preferredLanguage();

// The game fills the frame, whose size is for the embedding page to set.
const setup = setupInAddress((name) => name !== 'width' && name !== 'height');
const heading = document.querySelector('h1');
document.title = heading.textContent = textOf(setup?.tag ?? 'noSuchGame');

if (setup) {
  const attributes = { ...setup.attributes, width: '100%', height: '100%' };
  // Frames share their storage with the site: none may name the key of the visitor's own game.
  const key = attributes['storage-key']?.trim();
  if (key) attributes['storage-key'] = `frame:${key}`;

  const game = document.createElement(setup.tag);
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  heading.after(game);
}
