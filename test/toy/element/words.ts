import { catalogue } from '../../../src/game/catalogue';

export const { say, find } = catalogue('ladder', {
  fr: {
    title: 'Échelle',
    rules: 'Montez au dixième barreau.',
    up: 'Monter',
    rung: ({ rung }) => `Barreau ${rung}`,
    'too-low': 'On est déjà en bas.',
  },
  en: {
    title: 'Ladder',
    rules: 'Climb to the tenth rung.',
    up: 'Climb',
    rung: ({ rung }) => `Rung ${rung}`,
    'too-low': 'That is below the ground.',
  },
});
