import type { Tag } from '../shared/games';

const DRAWN_KEY = /^(fifteen|spider)-[\da-f]{8}$/;

/** Pages of one site share their keys, so each embed gets its own. */
export function drawKey(tag: Tag): string {
  const [number] = crypto.getRandomValues(new Uint32Array(1));
  return `${tag.split('-')[0]}-${number.toString(16).padStart(8, '0')}`;
}

/** Such a key is drawn again for another game. One that the teacher typed is left alone. */
export const isDrawnKey = (key = ''): boolean => DRAWN_KEY.test(key);
