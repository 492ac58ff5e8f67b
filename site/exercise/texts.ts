import { defineTexts } from '../shared/language';

const entryIn = (entries: Partial<Record<string, string>>, key: string): string | undefined =>
  entries[key];

/** The words of the fields, which the builder and the marking page share. */
export const exerciseTexts = defineTexts({
  en: {
    game: 'Game',
    day: 'The day, if not today',
    pickColour: (label: string) => `${label}: pick`,
    atField: (label: string, problem: string) => `${label}: ${problem}`,
    badTarget: (highest: number) => `It must be a whole number from 1 to ${highest}.`,
    badChoice: 'Choose one from the list.',
    shortest: (moves: number) => `Shortest solution: ${moves} move${moves === 1 ? '' : 's'}.`,
    bestFound: (moves: number) => `Best solution found: ${moves} moves. A shorter one may exist.`,
    labels: {
      rows: 'Rows',
      columns: 'Columns',
      seed: 'Shuffle number',
      'shuffle-moves': 'Slides to shuffle',
      shuffled: 'Start shuffled',
      board: 'Starting board',
      image: 'Picture',
      suits: 'Suits',
      deal: 'Deal number',
      layout: 'Starting position',
      daily: 'Game of the day',
      'four-colors': 'One colour for each suit',
      'card-images': 'Address of your card faces',
      locked: 'Lock this game',
      name: 'Name of the field',
      required: 'Require a win',
      disabled: 'Start disabled',
      width: 'Width',
      height: 'Height',
      lang: 'Language',
      scheme: 'Light or dark',
      title: 'Title',
      mark: 'Full marks for',
      'target-score': 'Score for full marks',
      'storage-key': 'Storage key',
      'without-log': 'Hide the log',
      'without-controls': 'Hide the toolbar',
      'without-hints': 'Hide hints and solutions',
      '--applet-accent': 'Button colour',
      '--tile-color': 'Tile colour',
      '--tile-text-color': 'Number colour',
      '--tray-color': 'Tray colour',
      '--felt-color': 'Table colour',
      '--card-back-color': 'Card back colour',
    },
    hints: {
      seed: 'One number, one board for all.',
      deal: 'One number, one deal for all.',
      'shuffle-moves': 'Fewer is easier.',
      board: 'Instead of a shuffle. 0 is the gap.',
      layout: 'Instead of a deal.',
      daily: 'With no date, it changes each day.',
      locked: 'The player can restart it, but not swap it for another.',
      'target-score': 'Empty: 100 for a win, else 0.',
      'storage-key': 'The browser keeps the game under this name. Empty: nothing is kept.',
    },
    choices: {
      'mark=win': 'Any win',
      'mark=shortest': 'A shortest solution',
      'scheme=light': 'Light',
      'scheme=dark': 'Dark',
      'scheme=device': 'As the device',
      'scheme=page': 'As my page',
    },
  },
  fr: {
    game: 'Jeu',
    day: 'Le jour, si ce n’est pas aujourd’hui',
    pickColour: (label) => `${label} : choisir`,
    atField: (label, problem) => `${label} : ${problem}`,
    badTarget: (highest) => `Il faut un nombre entier de 1 à ${highest}.`,
    badChoice: 'Choisissez dans la liste.',
    shortest: (moves) => `Solution la plus courte : ${moves} coup${moves > 1 ? 's' : ''}.`,
    bestFound: (moves) =>
      `Meilleure solution trouvée : ${moves} coups. Il peut en exister une plus courte.`,
    labels: {
      rows: 'Lignes',
      columns: 'Colonnes',
      seed: 'Numéro du mélange',
      'shuffle-moves': 'Coups de mélange',
      shuffled: 'Commencer mélangé',
      board: 'Plateau de départ',
      image: 'Image',
      suits: 'Couleurs',
      deal: 'Numéro de la donne',
      layout: 'Position de départ',
      daily: 'Partie du jour',
      'four-colors': 'Une teinte par couleur',
      'card-images': 'Adresse de vos cartes',
      locked: 'Verrouiller cette partie',
      name: 'Nom du champ',
      required: 'Exiger une victoire',
      disabled: 'Commencer désactivé',
      width: 'Largeur',
      height: 'Hauteur',
      lang: 'Langue',
      scheme: 'Clair ou sombre',
      title: 'Titre',
      mark: 'Note maximale pour',
      'target-score': 'Score pour la note maximale',
      'storage-key': 'Clé de stockage',
      'without-log': 'Masquer le journal',
      'without-controls': 'Masquer la barre d’outils',
      'without-hints': 'Masquer indices et solutions',
      '--applet-accent': 'Couleur des boutons',
      '--tile-color': 'Couleur des carrés',
      '--tile-text-color': 'Couleur des numéros',
      '--tray-color': 'Couleur du cadre',
      '--felt-color': 'Couleur du tapis',
      '--card-back-color': 'Couleur des dos',
    },
    hints: {
      seed: 'Un numéro, un même plateau pour tous.',
      deal: 'Un numéro, une même donne pour tous.',
      'shuffle-moves': 'Moins, c’est plus facile.',
      board: 'À la place d’un mélange. 0 est la case vide.',
      layout: 'À la place d’une donne.',
      daily: 'Sans date, elle change chaque jour.',
      locked: 'On peut la recommencer, mais pas en changer.',
      'target-score': 'Vide : 100 pour une victoire, sinon 0.',
      'storage-key': 'Le navigateur garde la partie sous ce nom. Vide : rien n’est gardé.',
    },
    choices: {
      'mark=win': 'Toute victoire',
      'mark=shortest': 'Une solution la plus courte',
      'scheme=light': 'Clair',
      'scheme=dark': 'Sombre',
      'scheme=device': 'Comme l’appareil',
      'scheme=page': 'Comme ma page',
    },
  },
});

export const GAME_LANGUAGES = { fr: 'Français', en: 'English', es: 'Español', de: 'Deutsch' };
export type GameLanguage = keyof typeof GAME_LANGUAGES;

/** A new attribute goes by its own name until it has a label. */
export const labelOf = (name: string): string => entryIn(exerciseTexts().labels, name) ?? name;

export const hintOf = (name: string): string => entryIn(exerciseTexts().hints, name) ?? '';

export function choiceLabel(name: string, value: string): string {
  if (name === 'lang') return GAME_LANGUAGES[value as GameLanguage];
  return entryIn(exerciseTexts().choices, `${name}=${value}`) ?? value;
}
