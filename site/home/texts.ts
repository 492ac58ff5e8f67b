import { defineTexts } from '../shared/language';

export const texts = defineTexts({
  en: {
    title: 'Spider-Marne and the Fifteen puzzle',
    heading: 'The applets are back.',
    lede: 'Two games from French Java courses. Free, with no adverts, and they play offline.',
    spiderLede: 'Build eight runs from king to ace. Once a game, slip a card under its pile.',
    fifteenLede: 'Slide the tiles back into order, on any board from 2 × 2 to 32 × 32.',
    play: 'Play',
    daily: 'Game of the day',
    oneSuit: '1 suit',
    twoSuits: '2 suits',
    fourSuits: '4 suits',
    embedHeading: 'In your page or your course',
    embedLede:
      'Set a game up, and take it away as two lines of HTML, one file or a Moodle package.',
    checkHeading: 'Mark a class',
    checkLede: 'Drop in the results: each one is replayed, with no account and no server.',
    challengeHeading: 'Try the impossible',
    challengeLede: 'Only 14 and 15 have changed places, yet no slides can put them back.',
  },
  fr: {
    title: 'Spider-Marne et le taquin',
    heading: 'Les applets sont de retour.',
    lede: 'Deux jeux nés dans des cours de Java. Gratuits, sans publicité, et jouables hors ligne.',
    spiderLede:
      'Formez huit suites du roi à l’as. Une fois par partie, glissez une carte sous son tas.',
    fifteenLede: 'Faites glisser les carrés pour les remettre en ordre, de 2 × 2 à 32 × 32.',
    play: 'Jouer',
    daily: 'Partie du jour',
    oneSuit: '1 couleur',
    twoSuits: '2 couleurs',
    fourSuits: '4 couleurs',
    embedHeading: 'Dans votre page ou votre cours',
    embedLede:
      'Réglez un jeu, puis emportez-le : deux lignes de HTML, un fichier ou un paquet Moodle.',
    checkHeading: 'Corriger une classe',
    checkLede: 'Déposez les résultats : chacun est rejoué, sans compte ni serveur.',
    challengeHeading: 'Tenter l’impossible',
    challengeLede:
      'Seuls le 14 et le 15 sont échangés, mais aucune suite de coups ne les remettra en place.',
  },
});
