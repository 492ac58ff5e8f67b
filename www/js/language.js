import { recall, remember } from './storage.js';
import en from './text/en.js';
import fr from './text/fr.js';

const TEXTS = { fr, en };

/** @typedef {keyof typeof TEXTS} Language */
/** @typedef {keyof typeof en} TextKey */

/** @returns {Language} The address's, else the visitor's last choice, else the browser's. */
export function preferredLanguage() {
  const wishes = [
    new URLSearchParams(location.search).get('lang'),
    recall('localStorage', 'language'),
    ...navigator.languages,
  ];
  const codes = wishes.map((wish) => wish?.slice(0, 2).toLowerCase());
  return codes.find((code) => Object.hasOwn(TEXTS, code)) ?? 'en';
}

/**
 * @param {TextKey} key
 * @param {Language} [language]
 * @returns {string}
 */
export function textOf(key, language = document.documentElement.lang) {
  return TEXTS[language][key];
}

/**
 * @param {TextKey} key
 * @returns {HTMLElement} A text that follows the page's language from now on.
 */
export function phrase(key) {
  const span = document.createElement('span');
  span.dataset.text = key;
  span.textContent = textOf(key);
  return span;
}

/** Adds the language buttons, and fills in every `data-text` element of the page. */
export function startTranslating() {
  for (const language of Object.keys(TEXTS)) {
    const button = document.createElement('button');
    button.lang = language;
    button.textContent = language.toUpperCase();
    button.title = textOf('languageName', language);
    button.addEventListener('click', () => choose(language));
    document.querySelector('.languages').append(button);
  }
  translate(preferredLanguage());
}

/** @param {Language} language */
function choose(language) {
  remember('localStorage', 'language', language);
  // Left in the address, another language would come back at the next reload.
  const address = new URL(location.href);
  address.searchParams.delete('lang');
  history.replaceState(null, '', address);
  translate(language);
}

/** @param {Language} language */
function translate(language) {
  // The games follow this attribute by themselves.
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll('[data-text]')) {
    element.textContent = textOf(element.dataset.text);
  }
  for (const button of document.querySelectorAll('.languages button')) {
    button.setAttribute('aria-pressed', button.lang === language);
  }
}
