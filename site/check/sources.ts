import { MAX_FILE_MB, MAX_ZIP_MB, MEGABYTE } from './limits';
import { commonFolder, nameInPath } from './names';
import type { Problem } from './problems';
import { textOfWebPage } from './web-page';
import { listZip, type ZipEntry } from './zip';

type Content = { readonly text: string } | { readonly problem: Problem };

/** A file, a file in a zip, or a pasted text, which has no path. */
export interface Source {
  readonly path: string;
  /** The sender's name, by the look of the path. */
  readonly likelyName: string;
  read(): Content | Promise<Content>;
}

const isZip = (path: string): boolean => /\.zip$/i.test(path);

export function pastedSource(text: string): Source {
  const content: Content =
    text.length > MAX_FILE_MB * MEGABYTE ? { problem: 'fileTooLarge' } : { text };
  return { path: '', likelyName: '', read: () => content };
}

/** The file itself, or what it holds if it is a zip. */
export async function sourcesIn(file: File): Promise<Source[]> {
  const whole = (read: Source['read']): Source[] => [
    { path: file.name, likelyName: nameInPath(file.name), read },
  ];
  const bytesOf = async (): Promise<Uint8Array | null> =>
    file.arrayBuffer().then(
      (buffer) => new Uint8Array(buffer),
      () => null,
    );

  if (!isZip(file.name)) {
    return whole(async () => {
      if (file.size > MAX_FILE_MB * MEGABYTE) return { problem: 'fileTooLarge' };
      const bytes = await bytesOf();
      return bytes ? contentOf(file.name, bytes) : { problem: 'unreadable' };
    });
  }

  if (file.size > MAX_ZIP_MB * MEGABYTE) return whole(() => ({ problem: 'zipTooLarge' }));
  const zip = await bytesOf();
  const entries = zip ? listZip(zip) : 'unreadable';
  if (typeof entries === 'string') return whole(() => ({ problem: entries }));

  const folder = commonFolder(entries.map(({ path }) => path));
  return entries.map((entry) => ({
    path: `${file.name}/${entry.path}`,
    likelyName: nameInPath(entry.path.slice(folder.length)) || nameInPath(folder || file.name),
    read: () => readEntry(entry),
  }));
}

function readEntry(entry: ZipEntry): Content {
  if (isZip(entry.path)) return { problem: 'zipInZip' };
  if (entry.size > MAX_FILE_MB * MEGABYTE) return { problem: 'fileTooLarge' };
  let bytes;
  try {
    bytes = entry.unpack();
  } catch {
    return { problem: 'badZipEntry' };
  }
  return contentOf(entry.path, bytes);
}

function contentOf(path: string, bytes: Uint8Array): Content {
  const text = new TextDecoder().decode(bytes);
  if (!/\.html?$/i.test(path)) return { text };
  const shown = textOfWebPage(text);
  return shown === null ? { problem: 'gamePage' } : { text: shown };
}
