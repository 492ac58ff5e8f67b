// What can be handed over, and what stands in the way.
import type { Problems, Values } from '../exercise/field';
import { needsShortest } from '../exercise/marking-fields';
import type { Tag } from '../shared/games';
import type { Wording } from '../shared/language';
import { isPrivateHost } from './private-host';
import { FORM_ATTRIBUTES, problemsOf } from './fields';
import type { PictureState } from './picture-source';
import { isFixed, setupOf, withAttributes, withoutAttributes, type Setup } from './setup';
import { texts } from './texts';

export const WAYS = ['page', 'scorm', 'link', 'html', 'iframe'] as const;
export type Way = (typeof WAYS)[number];

/** One way of handing over the game: its setup, or else why it is closed. */
export type Offer =
  | { readonly setup: Setup; readonly cautions: Wording[] }
  | { readonly setup?: undefined; readonly obstacle: Wording };

export interface Review {
  readonly problems: Problems;
  readonly notes: Problems;
  /** Absent while a field is wrong. */
  readonly preview?: Setup;
  readonly offers: Record<Way, Offer>;
}

const everyWay = (offerOf: (way: Way) => Offer): Review['offers'] =>
  Object.fromEntries(WAYS.map((way) => [way, offerOf(way)])) as Review['offers'];

export function reviewOf(tag: Tag, values: Values, state?: PictureState | 'pending'): Review {
  const problems = problemsOf(tag, values);
  const notes: Problems = new Map();
  const pictures = state === 'pending' ? undefined : state;
  const trouble = pictures && 'problem' in pictures.picture ? pictures.picture.problem : undefined;

  if (pictures && trouble && !problems.has(pictures.field)) {
    const { field, origin } = pictures;
    if (origin === 'relative') notes.set(field, () => texts().relativePicture);
    else if (trouble !== 'noCors') problems.set(field, () => texts().pictures[trouble]);
    else if (field === 'image') notes.set(field, () => texts().pictures.noCors);
  }
  if (problems.size > 0 || state === 'pending') {
    const obstacle = (): string =>
      problems.size > 0 ? texts().mendFirst([...problems.keys()]) : texts().checkingPicture;
    return { problems, notes, offers: everyWay(() => ({ obstacle })) };
  }

  const setup = setupOf(tag, values);
  const offers = everyWay((way) => offerOf(way, setup, pictures));
  const shown = offers.html.setup ?? setup;
  const isMissingHere = pictures?.origin === 'relative' && trouble;
  const preview = isMissingHere ? withoutAttributes(shown, [pictures.field]) : shown;
  return { problems, notes, preview, offers };
}

function offerOf(way: Way, plain: Setup, pictures?: PictureState): Offer {
  const isFile = way === 'page' || way === 'scorm';
  const isServed = way === 'link' || way === 'iframe';
  const cautions: Wording[] = [];
  let setup = way === 'html' ? plain : withoutAttributes(plain, FORM_ATTRIBUTES);

  if (pictures?.field === 'card-images' && way === 'page') {
    cautions.push(() => texts().ownCardsOffline);
  } else if (pictures) {
    const { field, origin, picture } = pictures;
    const isUnusable =
      origin === 'relative' && ('problem' in picture || (isFile && field !== 'image'));
    if (isUnusable && way !== 'html') return { obstacle: () => texts().relativePicture };
    if (origin === 'disk' && isServed) return { obstacle: () => texts().pictureNotServed };
    if (field === 'image' && (isFile || origin === 'disk')) {
      if ('problem' in picture) return { obstacle: () => texts().pictures[picture.problem] };
      setup = withAttributes(setup, { image: picture.dataUrl });
    }
  }

  if (isServed && isPrivateHost(location.hostname)) {
    cautions.push(() => texts().privateHost(location.hostname));
  }
  if (way === 'scorm') {
    if (needsShortest(setup.tag, setup.marking) && !isFixed(setup)) {
      return { obstacle: () => texts().shortestNeedsFixed };
    }
    if (!isFixed(setup) && !('daily' in setup.attributes)) cautions.push(() => texts().ownDraw);
    if (!('without-hints' in setup.attributes)) cautions.push(() => texts().hintsAreOn);
  }
  return { setup, cautions };
}
