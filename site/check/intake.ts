import { createGame } from '../exercise/opening';
import type { Tag } from '../shared/games';
import type { Language } from '../shared/language';
import type { Refusal } from './problems';
import type { Source } from './sources';
import { submissionsIn, type Submission } from './submissions';

/** How long the page may go undrawn while results are replayed. */
const SLICE_MS = 40;

/** Reads and replays results, and tells how far it has got. */
export async function readSources(
  sources: readonly Source[],
  onProgress: (share: number) => void,
): Promise<Submission[]> {
  const submissions: Submission[] = [];
  let sliceEnd = 0;
  for (const [index, source] of sources.entries()) {
    for await (const { submission, share } of submissionsIn(source, refusalOf)) {
      submissions.push(submission);
      if (performance.now() < sliceEnd) continue;
      onProgress((index + share) / sources.length);
      await new Promise((resolve) => setTimeout(resolve));
      sliceEnd = performance.now() + SLICE_MS;
    }
  }
  return submissions;
}

/** A file dropped a second time is not a second result. */
export function withoutRepeats(fresh: Submission[], earlier: readonly Submission[]): Submission[] {
  const identity = ({ path, name, result, problem }: Submission): string =>
    JSON.stringify([path, name, result?.save, problem]);
  const known = new Set(earlier.map(identity));
  const isAnonymous = ({ path, name }: Submission): boolean => !path && !name;
  return fresh.filter((submission) => isAnonymous(submission) || !known.has(identity(submission)));
}

/** An element that is never shown words the refusal in each language. */
async function refusalOf(tag: Tag, save: string, refusal: Error): Promise<Refusal> {
  const reasonIn = (lang: Language): Promise<string> =>
    createGame(tag, { lang })
      .load(save)
      .then(
        () => refusal.message,
        (error: Error) => error.message,
      );
  return { fr: await reasonIn('fr'), en: await reasonIn('en') };
}
