import { textOf } from '../language.js';
import { markupOf } from './code.js';

/**
 * One HTML file that holds the game and its script, and asks the network for nothing. It takes in
 * the puzzle's picture where its host allows that; card faces, being many files, are left out.
 *
 * @param {import('../games.js').Setup} setup
 * @returns {Promise<{ file: File, lacksPictures: boolean }>}
 */
export async function offlinePage({ tag, attributes }) {
  const { image, 'card-images': cardImages, ...kept } = attributes;
  const picture = image && (await dataUrlOf(image).catch(() => null));
  if (picture) kept.image = picture;
  const script = await (await fetchBlob(`build/${tag}.js`)).text();

  const html = `<!doctype html>
<html lang="${attributes.lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${textOf(tag, attributes.lang)}</title>
<style>${tag} { margin: auto }</style>
${markupOf({ tag, attributes: kept })}
<script>${inlinable(script)}</script>
</html>
`;
  return {
    file: new File([html], `${tag}.html`, { type: 'text/html' }),
    lacksPictures: Boolean(cardImages || (image && !picture)),
  };
}

/**
 * @param {string} script
 * @returns {string} The same, with nothing that the HTML parser would take for markup.
 */
function inlinable(script) {
  return script.replace(/<(?=\/script|!--)/gi, '\\x3C');
}

/**
 * @param {string} url
 * @returns {Promise<Blob>}
 */
async function fetchBlob(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.blob();
}

/**
 * @param {string} url
 * @returns {Promise<string>}
 */
async function dataUrlOf(url) {
  const reader = new FileReader();
  reader.readAsDataURL(await fetchBlob(url));
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
  });
}
