import type { Language } from '../game/wording';
import { paramOf } from './settings/params';

/** The element, then the host of each shadow tree that it lies in. */
export function* hostsOf(element: Element): Generator<Element> {
  yield element;
  const root = element.getRootNode();
  if (root instanceof ShadowRoot) yield* hostsOf(root.host);
}

/** French, as in the originals, unless the nearest `lang` names another language. */
export function languageOf(element: Element): Language {
  const tag = element.getAttribute('lang') ?? paramOf(element, 'lang') ?? inheritedTag(element);
  return /^(fr.*)?$/i.test(tag.trim()) ? 'fr' : 'en';
}

function inheritedTag(element: Element): string {
  for (const host of hostsOf(element)) {
    const tag = host.closest('[lang]')?.getAttribute('lang');
    if (typeof tag === 'string') return tag;
  }
  return '';
}
