import { create, find } from './dom';
import { GAME_PAGES } from './games';
import {
  chooseLanguage,
  followLanguage,
  language,
  LANGUAGE_NAMES,
  phrase,
  translatePage,
  type Language,
} from './language';
import { sharedTexts } from './texts';

const DESTINATIONS = {
  ...GAME_PAGES,
  embed: 'embed.html',
  check: 'check.html',
  demos: 'demo/index.html',
};

/** Puts the site's bar at the top of `.masthead`, adds the footer, and translates the page. */
export function startPage(texts: () => Record<string, unknown>): void {
  const icon = create('img', { src: 'images/icon.svg', alt: '' });
  const brand = create('a', { class: 'brand', href: 'index.html' }, icon, 'applet-games');
  find('.masthead').prepend(create('div', { class: 'bar' }, brand, navigation(), languageSwitch()));
  const footnote = phrase(() => sharedTexts().footer);
  document.body.append(create('footer', {}, footnote));
  translatePage(() => ({ ...sharedTexts(), ...texts() }));
}

function navigation(): HTMLElement {
  const names = Object.keys(DESTINATIONS) as (keyof typeof DESTINATIONS)[];
  const links = names.map((name) => {
    const link = create('a', { href: DESTINATIONS[name], 'data-text': name });
    if (link.pathname === location.pathname) link.setAttribute('aria-current', 'page');
    return link;
  });
  return create('nav', {}, ...links);
}

function languageSwitch(): HTMLElement {
  const buttons = (Object.keys(LANGUAGE_NAMES) as Language[]).map((lang) => {
    const button = create('button', { lang, title: LANGUAGE_NAMES[lang] }, lang.toUpperCase());
    button.addEventListener('click', () => chooseLanguage(lang));
    followLanguage(() => button.setAttribute('aria-pressed', String(lang === language())));
    return button;
  });
  return create('div', { class: 'languages' }, ...buttons);
}
