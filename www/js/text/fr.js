/** @type {typeof import('./en.js').default} */
export default {
  languageName: 'Français',
  'fifteen-puzzle': 'Taquin',
  'spider-marne': 'Spider-Marne',
  embed: 'Intégrer',
  footer:
    'Logiciel libre sous licence MIT. Ni compte ni traceur : vos parties restent dans votre navigateur.',
  copied: 'Copié dans le presse-papiers.',
  copyByHand: 'Le texte est sélectionné : copiez-le par Ctrl+C, ⌘C ou un appui long.',
  noSuchGame:
    'Cette adresse ne nomme aucun jeu : il faut game=fifteen-puzzle ou game=spider-marne.',

  // The games’ page
  playTitle: 'Spider-Marne et le taquin',
  playHeading: 'Les applets sont de retour.',
  playLede:
    'Deux jeux nés dans des cours de Java, sans rien à installer. Partez quand vous voulez : votre partie vous attend.',
  spiderLede:
    'Formez huit suites du roi à l’as, chacune d’une seule couleur. Une fois par partie, la règle spéciale glisse une carte sous son tas.',
  fifteenLede:
    'Faites glisser les carrés pour les remettre en ordre. Tout mélange a une solution, de 2 × 2 à 32 × 32.',
  challengeHeading: 'Le problème du 14-15',
  challengeLede:
    'Échangez seulement deux carrés, et aucune suite de coups ne les remettra en place. La moitié des dispositions sont dans ce cas.',
  tryChallenge: 'Tenter l’impossible',
  newBoard: 'Nouveau plateau',
  share: 'Partager',
  export: 'Exporter',
  import: 'Importer',
  link: 'Lien vers cette partie',
  exported:
    'La partie est exportée. Importez le fichier sur n’importe quel appareil pour la reprendre.',
  imported: 'La partie est importée.',
  notImported: 'Ce fichier ne peut pas être importé, et votre partie n’a pas changé.',
  fileTooLarge:
    'Ce fichier est trop gros pour être une partie enregistrée. La vôtre n’a pas changé.',
  sharedHeading: 'Une partie partagée.',
  sharedNote: 'Jouez librement : la vôtre reste telle que vous l’avez laissée.',
  backToOwnGame: 'Revenir à ma partie',
  invitationHeading: 'Dans votre page aussi',
  invitationLede: 'Un script et une balise, pour un cours, un blog ou une clé USB.',
  openBuilder: 'Intégrer un jeu',

  // The embed builder
  embedHeading: 'Un jeu dans votre page',
  embedLede: 'Réglez-le, essayez-le, emportez-le. Tous les réglages sont facultatifs.',
  stepSettings: 'Réglez',
  stepPreview: 'Essayez',
  stepTake: 'Emportez',
  game: 'Jeu',
  htmlHeading: 'Dans votre HTML',
  htmlNote: 'Collez ces lignes dans votre page, et placez le script dans le même dossier.',
  copyHtml: 'Copier le HTML',
  downloadScript: 'Télécharger le script',
  iframeHeading: 'Dans une iframe',
  iframeNote:
    'Pour les sites qui retirent les scripts. Le jeu est servi d’ici : vos lecteurs doivent pouvoir atteindre cette adresse.',
  copyIframe: 'Copier l’iframe',
  offlineHeading: 'En un seul fichier',
  offlineNote: 'Une page qui contient tout. Elle s’ouvre d’un double clic et se joue hors ligne.',
  downloadPage: 'Télécharger la page',
  downloaded: 'La page est téléchargée.',
  downloadedWithoutPictures:
    'La page est téléchargée, mais vos images n’ont pas pu y entrer : elle montre celles du jeu.',
  notDownloaded:
    'Le script du jeu n’a pas pu être récupéré. Vérifiez votre connexion et réessayez.',

  // The attributes, by name
  rows: 'Lignes',
  columns: 'Colonnes',
  seed: 'N° du mélange',
  'shuffle-moves': 'Coups de mélange',
  shuffled: 'Commencer mélangé',
  board: 'Plateau de départ',
  image: 'Adresse d’une image',
  suits: 'Couleurs',
  deal: 'N° de la donne',
  'four-colors': 'Une teinte par couleur',
  layout: 'Position de départ',
  'card-images': 'Adresse de vos cartes',
  width: 'Largeur',
  height: 'Hauteur',
  lang: 'Langue',
  'storage-key': 'Clé de sauvegarde',
  'without-log': 'Masquer le journal',
  'without-controls': 'Masquer la barre d’outils',
  'without-hints': 'Masquer indices et solutions',
};
