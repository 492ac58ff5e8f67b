// A link to a start is `?shared&ATTRIBUTES&end`. Without those two marks, a deal's number cut
// short would silently be another deal.
import { addressOf, pick, type Attributes, type Tag } from '../shared/games';
import { LinkError } from '../shared/save-link';
import { unseenGame } from './game';

export function linkToStart(page: string, start: Attributes): string {
  return `${addressOf(page)}?shared&${new URLSearchParams(start).toString()}&end`;
}

export const isCutShort = (query: URLSearchParams): boolean =>
  query.has('shared') && !query.has('end');

/** Older links have no marks, but a board or a layout that is cut short cannot be read. */
export async function checkPosition(tag: Tag, attributes: Attributes): Promise<void> {
  if (!attributes.board && !attributes.layout) return;

  const position = pick(new URLSearchParams(attributes), ['board', 'rows', 'columns', 'layout']);
  const element = unseenGame(tag, position);
  let fault: string | undefined;
  element.addEventListener('game-error', ({ detail }) => (fault ??= detail.message));
  await element.getState();
  if (fault) throw new LinkError('incompleteLink', fault);
}
