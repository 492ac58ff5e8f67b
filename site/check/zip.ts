import { unzipSync, type UnzipFileInfo } from 'fflate';
import { MAX_ENTRIES, MAX_UNPACKED_MB, MEGABYTE } from './limits';
import type { Problem } from './problems';

export interface ZipEntry {
  readonly path: string;
  readonly size: number;
  /** Unpacks this entry alone, so that a damaged one spoils no other. */
  unpack(): Uint8Array;
}

/** Folders, and what macOS and Windows leave in them. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i;

/** Lists a zip's files without unpacking any, so that a zip past the limits is refused at once. */
export function listZip(zip: Uint8Array): ZipEntry[] | Problem {
  const entries: ZipEntry[] = [];
  let count = 0;
  const list = ({ name, size, originalSize }: UnzipFileInfo): false => {
    const index = count++;
    const path = name.replaceAll('\\', '/');
    if (!CLUTTER.test(path)) {
      entries.push({ path, size: Math.max(size, originalSize), unpack: () => unpack(zip, index) });
    }
    return false;
  };
  try {
    unzipSync(zip, { filter: list });
  } catch {
    return 'badZip';
  }

  if (entries.length === 0) return 'empty';
  if (entries.length > MAX_ENTRIES) return 'zipTooFull';
  const total = entries.reduce((sum, { size }) => sum + size, 0);
  return total > MAX_UNPACKED_MB * MEGABYTE ? 'zipUnpacksTooLarge' : entries;
}

/** By its place, since a zip can hold two files of one name. */
function unpack(zip: Uint8Array, index: number): Uint8Array {
  let place = 0;
  return Object.values(unzipSync(zip, { filter: () => place++ === index }))[0];
}
