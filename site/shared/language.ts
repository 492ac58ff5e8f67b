import { create } from './dom';
import { recall, remember } from './storage';

export const LANGUAGE_NAMES = { fr: 'Français', en: 'English' };
export type Language = keyof typeof LANGUAGE_NAMES;

/** Gives a text in the language of the moment. */
export type Wording = () => string;

const followers: (() => void)[] = [];
const phrases = new WeakMap<Element, Wording>();
let current: Language | undefined;

const isLanguage = (code = ''): code is Language => Object.hasOwn(LANGUAGE_NAMES, code);

/** The address's, else the visitor's last choice, else the browser's. */
function preferredLanguage(): Language {
  const inAddress = new URLSearchParams(location.search).get('lang');
  const wishes = [inAddress, recall('language'), ...navigator.languages];
  const codes = wishes.map((wish) => wish?.trim().toLowerCase().split(/[-_]/)[0]);
  return codes.find(isLanguage) ?? 'en';
}

export const language = (): Language => (current ??= preferredLanguage());

export function chooseLanguage(chosen: Language): void {
  current = chosen;
  remember('language', chosen);
  for (const follow of followers) follow();
}

/** Runs `follow` now, and after each change of language. */
export function followLanguage(follow: () => void): void {
  followers.push(follow);
  follow();
}

/** A page's texts, which may be functions. The compiler holds the French to the English. */
export function defineTexts<Texts>(texts: { en: Texts; fr: NoInfer<Texts> }): () => Texts {
  return () => texts[language()];
}

/** A text that follows the language for as long as it is in the page. */
export function phrase(wording: Wording): HTMLElement {
  const span = create('span', { 'data-phrase': '' }, wording());
  phrases.set(span, wording);
  return span;
}

/** Keeps phrases, `data-text` (the content) and `data-label` (`aria-label`) in the language. */
export function translatePage(texts: () => Record<string, unknown>): void {
  const all = (selector: string): NodeListOf<HTMLElement> => document.querySelectorAll(selector);
  const textOf = (key = ''): string => {
    const text = texts()[key];
    if (typeof text !== 'string') throw new Error(`The page has no text named "${key}".`);
    return text;
  };

  followLanguage(() => {
    // The games follow this attribute by themselves.
    document.documentElement.lang = language();
    for (const element of all('[data-text]')) element.textContent = textOf(element.dataset.text);
    for (const element of all('[data-label]')) {
      element.setAttribute('aria-label', textOf(element.dataset.label));
    }
    for (const element of all('[data-phrase]')) {
      element.textContent = phrases.get(element)?.() ?? element.textContent;
    }
  });
}

/** If the address asks for a language, keeps it up to date and passes it on through the links. */
export function passLanguageOn(): void {
  if (!new URLSearchParams(location.search).has('lang')) return;

  const inLanguage = (href: string): string => {
    const address = new URL(href);
    address.searchParams.set('lang', language());
    return address.href;
  };
  followLanguage(() => {
    for (const link of document.querySelectorAll('a')) link.href = inLanguage(link.href);
  });
  followers.push(() => history.replaceState(null, '', inLanguage(location.href)));
}
