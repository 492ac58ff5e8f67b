import { defineTexts } from '../shared/language';

export const texts = defineTexts({
  en: {
    noSuchGame: 'This address names no game: it needs game=fifteen-puzzle or game=spider-marne.',
    badScheme: (scheme: string) =>
      `In this address, scheme must be light or dark, not "${scheme}".`,
    badOrigin: (origin: string) =>
      `In this address, origin must be the parent page’s, such as https://example.org, not "${origin}".`,
  },
  fr: {
    noSuchGame:
      'Cette adresse ne nomme aucun jeu : il faut game=fifteen-puzzle ou game=spider-marne.',
    badScheme: (scheme) =>
      `Dans cette adresse, scheme doit valoir light ou dark, et non « ${scheme} ».`,
    badOrigin: (origin) =>
      `Dans cette adresse, origin doit être celle de la page parente, comme https://example.org, et non « ${origin} ».`,
  },
});
