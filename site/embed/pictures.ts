import { create } from '../shared/dom';

const LONGEST_SIDE = 1200;
export const MAX_PICTURE_MB = 40;
export const PATIENCE_SECONDS = 8;
const JPEG_QUALITY = 0.82;

export type PictureProblem =
  /** It shows in a page, but its host lets no page copy it. */
  'noCors' | 'missing' | 'unreachable' | 'timedOut' | 'notAPicture' | 'tooLarge';

export type Picture = { readonly dataUrl: string } | { readonly problem: PictureProblem };

/** The picture as a JPEG small enough to go into a page. */
export async function scaledDown(file: Blob): Promise<Picture> {
  if (file.size > MAX_PICTURE_MB * 2 ** 20) return { problem: 'tooLarge' };
  // Unlike createImageBitmap(), an image element reads SVG too.
  const image = create('img', { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const scale = LONGEST_SIDE / Math.max(image.width, image.height);
    const factor = file.type === 'image/svg+xml' ? scale : Math.min(1, scale);
    const canvas = create('canvas');
    canvas.width = Math.ceil(image.width * factor);
    canvas.height = Math.ceil(image.height * factor);
    const context = canvas.getContext('2d')!;
    // JPEG would turn what is transparent black.
    context.fillStyle = 'white';
    context.fillRect(0, 0, canvas.width, canvas.height);
    // eslint-disable-next-line project/compatible-script -- A browser that lacks it scales coarsely.
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    return { dataUrl: canvas.toDataURL('image/jpeg', JPEG_QUALITY) };
  } catch {
    return { problem: 'notAPicture' };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export async function pictureAt(url: string): Promise<Picture> {
  const signal = AbortSignal.timeout(PATIENCE_SECONDS * 1000);
  try {
    const response = await fetch(url, { signal });
    return response.ok ? await scaledDown(await response.blob()) : { problem: 'missing' };
  } catch {
    const problem = await whyRefused(url, signal);
    return { problem: signal.aborted ? 'timedOut' : problem };
  }
}

/** A failed fetch hides its cause, which two more tries tell apart. */
async function whyRefused(url: string, signal: AbortSignal): Promise<PictureProblem> {
  const succeeds = (attempt: Promise<unknown>): Promise<boolean> =>
    attempt.then(
      () => true,
      () => false,
    );
  if (!(await succeeds(fetch(url, { mode: 'no-cors', signal })))) return 'unreachable';
  const image = create('img', { src: url });
  signal.addEventListener('abort', () => image.removeAttribute('src'));
  return (await succeeds(image.decode())) ? 'noCors' : 'notAPicture';
}
