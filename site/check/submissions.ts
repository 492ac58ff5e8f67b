import { verify, type Verdict } from '../exercise/rules';
import { isTag, type Tag } from '../shared/games';
import { findResults, type Found } from './find-results';
import { platformName, tidyName } from './names';
import type { Problem, Refusal } from './problems';
import type { Source } from './sources';

/** A save that has been replayed. */
export interface Result extends Verdict {
  readonly tag: Tag;
  readonly save: string;
  readonly moves: string;
  /** Whether `moves` begins in mid-game, at a position that nothing vouches for. */
  readonly isAbridged: boolean;
}

/** One row of the table. */
export interface Submission {
  readonly path: string;
  readonly name: string;
  /** The name typed in the result, where a platform says that somebody else handed it in. */
  readonly signedAs?: string;
  readonly result?: Result;
  readonly problem?: Problem | Refusal;
}

/** The modules refuse a save in English only. */
export type ExplainRefusal = (tag: Tag, save: string, refusal: Error) => Promise<Refusal>;

type Reading = Pick<Submission, 'result' | 'problem'> & { readonly signature?: string };

/** Each submission in a source, with the share of the source that has been read. */
export async function* submissionsIn(
  source: Source,
  explain: ExplainRefusal,
): AsyncGenerator<{ submission: Submission; share: number }> {
  const { path, likelyName } = source;
  const content = await source.read();
  const all: Found[] =
    'text' in content ? await findResults(content.text) : [{ label: '', ...content }];

  for (const [index, found] of all.entries()) {
    const { signature = '', ...outcome }: Reading =
      'save' in found ? await readSave(found.save, explain) : { problem: found.problem };
    // A file of one result is named for its sender; a file of several, for the class.
    const guess = all.length === 1 ? likelyName || found.label : found.label;
    const name = platformName(path) || signature || guess;
    const isSignedOtherwise = signature && !isSamePerson(name, signature);
    const submission = {
      path,
      name,
      ...(isSignedOtherwise && { signedAs: signature }),
      ...outcome,
    };
    yield { submission, share: (index + 1) / all.length };
  }
}

async function readSave(save: string, explain: ExplainRefusal): Promise<Reading> {
  let fields: Record<string, unknown>;
  try {
    fields = { ...(JSON.parse(save) as object) };
  } catch {
    return { problem: 'notJson' };
  }
  const signature = typeof fields.name === 'string' ? tidyName(fields.name) : '';
  const tag = String(fields.game).trim().toLowerCase();
  if (!isTag(tag)) return { signature, problem: 'unknownGame' };

  try {
    const verdict = verify(tag, save);
    const isAbridged = fields.folded !== undefined;
    return {
      signature,
      result: { ...verdict, tag, save, moves: String(fields.moves), isAbridged },
    };
  } catch (error) {
    return { signature, problem: await explain(tag, save, error as Error) };
  }
}

/** `alice` and `MARTIN Alice` are both Alice Martin. */
function isSamePerson(name: string, signature: string): boolean {
  const wordsOf = (text: string): string[] =>
    text
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? [];
  const words = wordsOf(name);
  return wordsOf(signature).every((word) => words.includes(word));
}
