// `cmi.suspend_data` is one short line of ASCII: the student's draw, `|`, and the save, deflated
// and in base64. The game's start serves as deflate's dictionary, so the save's copy of it costs
// almost nothing, and a 32×32 board leaves room for its moves.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { abridge } from '../exercise/rules';
import type { Tag } from '../shared/games';

const MAX_SUSPEND_DATA = 4096;

/** No game with more actions than this fits, unless it goes round in circles. */
const MOST_ACTIONS = 8192;

/** The game that one student was given. */
export interface Assignment {
  readonly tag: Tag;
  /** The seed, deal or day drawn for the student, if the exercise leaves it open. */
  readonly draw: string;
  /** In the game's notation. */
  readonly start: string;
}

/** A game too long to fit loses its oldest actions, and keeps its position and counts. */
export function writeSuspendData({ tag, draw, start }: Assignment, save: string): string {
  const pack = (text: string): string => {
    const bytes = deflateSync(strToU8(text), { level: 9, dictionary: strToU8(start) });
    return `${draw}|${btoa(strFromU8(bytes, true))}`;
  };
  let kept = save;
  let data = pack(kept);
  for (let actions = MOST_ACTIONS; data.length > MAX_SUSPEND_DATA && actions >= 0.5; actions /= 2) {
    kept = abridge(tag, kept, Math.floor(actions));
    data = pack(kept);
  }
  return data;
}

export const drawIn = (data: string): string => /^([\d-]*)\|/.exec(data)?.[1] ?? '';

/** Throws if the data is damaged. */
export function saveIn(data: string, { start }: Assignment): string {
  const bytes = strToU8(atob(data.slice(data.indexOf('|') + 1)), true);
  return strFromU8(inflateSync(bytes, { dictionary: strToU8(start) }));
}
