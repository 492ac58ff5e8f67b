import { ask } from '../play/dialog';
import { isUntouched } from '../play/game';
import { create } from '../shared/dom';
import { defineTexts } from '../shared/language';
import { recall, remember } from '../shared/storage';

const texts = defineTexts({
  en: {
    heading: 'How many suits?',
    names: { 1: 'One', 2: 'Two', 4: 'Four' },
    notes: { 1: 'Easy', 2: 'Harder', 4: 'The original' },
    later: '“New game” changes it at any time.',
  },
  fr: {
    heading: 'Combien de couleurs ?',
    names: { 1: 'Une', 2: 'Deux', 4: 'Quatre' },
    notes: { 1: 'Facile', 2: 'Moyen', 4: 'L’original' },
    later: '« Nouvelle partie » permet d’en changer à tout moment.',
  },
});

const SUIT_COUNTS = [1, 2, 4] as const;
const SYMBOLS = ['♠', '♥', '♣', '♦'];
/** Asks for the plain symbol, where a phone would draw an emoji. */
const AS_TEXT = '\uFE0E';

/** On a first visit to the visitor's own game, asks how many suits to deal. */
export async function offerSuits(): Promise<void> {
  const spider = document.querySelector('spider-marne');
  const isChosen = spider?.matches('[suits], [deal], [layout], [daily], [locked]');
  if (!spider || isChosen || recall('suits-offered') || !(await isUntouched(spider))) return;

  const choices = create('div', { class: 'suits' }, ...SUIT_COUNTS.map(choice));
  const answer = await ask(texts().heading, choices, create('p', {}, texts().later));
  remember('suits-offered', 'true');
  const suits = SUIT_COUNTS.find((count) => String(count) === answer);
  if (suits) await spider.newGame({ suits });
}

function choice(count: (typeof SUIT_COUNTS)[number]): HTMLElement {
  const cards = SYMBOLS.slice(0, count).map((symbol) => create('i', {}, symbol + AS_TEXT));
  return create(
    'button',
    { class: 'button', value: String(count) },
    create('span', { class: 'fan', 'aria-hidden': 'true' }, ...cards),
    create('b', {}, texts().names[count]),
    texts().notes[count],
  );
}
