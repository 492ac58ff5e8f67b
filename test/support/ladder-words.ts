import { catalogue } from '../../src/game/catalogue';

export const ladderWords = catalogue('ladder', {
  fr: { 'too-low': 'On est déjà en bas.', 'no-such-step': 'Pas inconnu.' },
  en: { 'too-low': 'That is below the ground.', 'no-such-step': 'There is no such step.' },
});
