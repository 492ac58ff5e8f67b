import { counter } from '../counter';
import type { ShellWords } from '../en/shell';

const counted = counter('fr');

export const shell: ShellWords = {
  // Controls
  controls: 'Commandes',
  menu: 'Menu',
  undo: 'Annuler',
  redo: 'Rétablir',
  restart: 'Recommencer',
  hint: 'Indice',
  solve: 'Résoudre',
  replay: 'Revoir',
  records: 'Records',
  help: 'Aide',
  close: 'Fermer',
  stop: 'Arrêter',
  pause: 'Pause',
  resume: 'Lecture',
  step: 'Un pas',
  speed: 'Vitesse',

  // Status and messages
  moves: 'Coups',
  time: 'Temps',
  searching: 'Recherche…',
  positionsSearched: ({ count }) => `${count} positions`,
  'nothing-to-undo': 'Il n’y a rien à annuler.',
  'nothing-to-redo': 'Il n’y a rien à rétablir.',

  // The log
  log: 'Journal',
  copyLog: 'Copier le journal',
  clearLog: 'Effacer le journal',
  copied: 'Le journal est copié.',
  notCopied: 'Le journal est sélectionné : copiez-le avec Ctrl+C.',
  winLine: 'Vous avez gagné(e)!',
  linesLeftOut: ({ count }) => `… ${counted(count, 'ligne omise', 'lignes omises')}`,

  // Help
  keys: 'Clavier',
  undoKeys: 'Annuler ; rétablir',

  // Records
  played: 'Jouées',
  won: 'Gagnées',
  bestTime: 'Meilleur temps',
  noRecords: 'Aucun record pour l’instant.',
  resetRecords: 'Remettre à zéro',
  confirmReset: 'Tous les records de ce jeu seront effacés.',

  // Problems, by their codes: attributes and options
  'bad-attribute': ({ name, text, cause }) =>
    `Attribut ${name} : « ${text} » ne convient pas. ${cause}`,
  'bad-option': ({ name, text, cause }) => `Option ${name} : « ${text} » ne convient pas. ${cause}`,
  'clashing-options': ({ one, other }) => `Les options ${one} et ${other} ne vont pas ensemble.`,
  'out-of-range': ({ min, max }) => `Il faut un nombre entier de ${min} à ${max}.`,
  'not-a-choice': ({ others, last }) => `Il faut ${others} ou ${last}.`,
  'not-a-length': 'Il faut un nombre de pixels positif, ou une longueur CSS comme 30em ou 80%.',
  'bad-image': ({ name, text }) => `Attribut ${name} : l’image « ${text} » ne se charge pas.`,

  // Problems: texts and saves
  'not-text': 'Il faut un texte.',
  'too-long': 'Le texte dépasse la limite de 2 Mo.',
  'too-many-actions': 'Le texte dépasse la limite de 200 000 actions.',
  'in-action': ({ place, token, cause }) => `Action ${place}, « ${token} » : ${cause}`,
  'in-field': ({ field, cause }) => `[${field}] ${cause}`,
  'not-json': 'Le texte n’est pas du JSON complet et valide.',
  'not-an-object': 'Il faut un objet JSON.',
  'bad-field': ({ path }) => `Le champ « ${path} » manque ou n’a pas la bonne forme.`,
  'other-game': ({ text, expected }) => `Le texte vient du jeu « ${text} », et non de ${expected}.`,
  'newer-version': ({ found, known }) =>
    `Le texte est au format ${found}, plus récent que le format ${known} de cette version.`,

  // Problems: storage
  'storage-unavailable':
    'La partie ne peut pas être enregistrée : le stockage du navigateur est interdit ou plein.',
  'set-aside': ({ name, cause }) =>
    `Un enregistrement illisible a été mis de côté sous le nom ${name}. ${cause}`,
};
