// Results come alone in a file, or several in a text, among greetings and as mail has wrapped them.
import { LinkError, saveInLink } from '../shared/save-link';
import { MAX_ENTRIES } from './limits';
import { tidyName } from './names';
import type { Problem } from './problems';

export type Found = {
  /** What stands before it on its line, as in `Alice: {…}`. */
  readonly label: string;
} & ({ readonly save: string } | { readonly problem: Problem });

const GAME_FIELD = /game["“”]+\s*:/;
/** A save holds objects, which hold none. */
const OBJECT = /\{[^{}]*(?:\{[^{}]*\}[^{}]*){0,4}\}/;
const UNCLOSED_SAVE = new RegExp(`\\{(?=[^{}]*${GAME_FIELD.source})`);
/** Mail filters escape the link that they wrap, and mail may break it into lines. */
const LINK = /(?:#save=|%23save%3D)(?<packed>[\w-]*(?:\n[\w-]+(?=\s*$))*)/;
const CANDIDATE = new RegExp([OBJECT, UNCLOSED_SAVE, LINK].map((r) => r.source).join('|'), 'gm');

/** All but the joiners, with which some names are spelt. */
const INVISIBLE = /(?!\p{Join_Control})\p{Default_Ignorable_Code_Point}/gu;

const LONGEST_LABEL_AND_ADDRESS = 1000;

export async function findResults(given: string): Promise<Found[]> {
  const text = given
    .replace(INVISIBLE, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^[> ]+/gm, '')
    .trim();
  if (!text) return [{ label: '', problem: 'empty' }];
  if (text.startsWith('{') && isJson(text)) return [{ label: '', save: text }];

  const matches = [...text.matchAll(CANDIDATE)].filter(
    ([match, packed]) => packed !== undefined || match === '{' || GAME_FIELD.test(match),
  );
  if (matches.length === 0) return [{ label: '', problem: 'noResult' }];
  if (matches.length > MAX_ENTRIES) return [{ label: '', problem: 'tooManyResults' }];

  const found: Found[] = [];
  for (const { 0: match, 1: packed, index } of matches) {
    const label = labelIn(text.slice(Math.max(0, index - LONGEST_LABEL_AND_ADDRESS), index));
    if (packed !== undefined) found.push({ label, ...(await readLink(packed)) });
    else if (match === '{') found.push({ label, problem: 'cutOff' });
    else found.push({ label, save: mended(match) });
  }
  return found;
}

function labelIn(before: string): string {
  const line = before.slice(before.lastIndexOf('\n') + 1).replace(/<?\w+:\/\/\S*$/, '');
  // What another result left on the line is no name.
  if (/[{}]|#save=/.test(line)) return '';
  return tidyName(line.replaceAll('"', '')).replace(/[\s:;,[–-]+$/, '');
}

/** Undoes mail's line breaks, a word processor's quotes and a spreadsheet's doubled ones. */
function mended(text: string): string {
  const unwrapped = text.replace(/\s+/g, ' ');
  const straightened = unwrapped.replace(/[“”]/g, '"');
  return [unwrapped, straightened, straightened.replaceAll('""', '"')].find(isJson) ?? text;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** A word alone on the next line may be the link's end or a signature: the checksum tells. */
async function readLink(packed: string): Promise<{ save: string } | { problem: Problem }> {
  const lines = packed.split('\n');
  const counts = new Set([1, lines.length, lines.length - 1, lines.length - 2]);
  for (const count of [...counts].filter((count) => count > 0)) {
    try {
      const save = await saveInLink(`#save=${lines.slice(0, count).join('')}`);
      if (save) return { save };
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      if (error.code !== 'incompleteLink') return { problem: error.code };
    }
  }
  return { problem: 'incompleteLink' };
}
