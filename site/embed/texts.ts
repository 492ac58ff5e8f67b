import { labelOf } from '../exercise/texts';
import { defineTexts } from '../shared/language';
import { MAX_PICTURE_MB, PATIENCE_SECONDS } from './pictures';

const labels = (names: string[]): string => names.map(labelOf).join(', ');

export const texts = defineTexts({
  en: {
    heading: 'A game for your class or page',
    lede: 'Set it up, try it and hand it out. This page’s address keeps your settings.',
    stepSettings: 'Set it up',
    stepPreview: 'Try it',
    stepShare: 'Hand it out',
    stepMark: 'Mark it',
    exerciseGroup: 'As an exercise',
    lookGroup: 'Look',
    formGroup: 'As a field of your own HTML form',
    draw: 'Draw',
    pickPicture: 'Choose a file',
    dropPicture: 'or drop one here',
    removePicture: 'Remove',
    badColour: 'It must be a CSS colour, such as #2a6f97 or teal.',
    previewTitle: 'Your game in a blank page',

    sameForAll: 'Everyone gets this same game.',
    sameEachDay: 'Everyone gets the same game, which changes each day.',
    differentForEach: 'Each player gets a different game. Draw a number to give everyone the same.',
    startsSolved: 'The board starts in order. For an exercise, draw a shuffle number.',
    canBeWon: 'Can it be won?',
    searching: 'Looking for a solution…',
    impossible: 'This game cannot be won.',
    unknown: 'The solver found no win in ten seconds. Another number would be safer.',
    wonWithScore: (score: number) => `It can be won. The solver, which sees all, scores ${score}.`,

    pageHeading: 'A single file',
    pageNote:
      'It opens with a double click and plays offline. Students type their name, and download or copy their result.',
    downloadPage: 'Download the page',
    scormHeading: 'Moodle and its kind',
    scormNote:
      'A SCORM 1.2 package. The game is locked, resumes on any computer, and sends the platform a mark out of 100.',
    downloadScorm: 'Download the package',
    linkHeading: 'A link',
    linkNote: 'The game fills the window. Students copy or download their result from its menu.',
    copyLink: 'Copy the link',
    htmlHeading: 'In your HTML',
    htmlNote: 'Paste these lines into your page, and put the script in the same folder.',
    copyHtml: 'Copy the HTML',
    downloadScript: 'Download the script',
    downloadLanguage: 'Download the language',
    iframeHeading: 'In an iframe',
    iframeNote: 'The game is served from this site, at the size of the preview.',
    copyIframe: 'Copy the iframe',
    strippedAdvice:
      'If your site removes scripts, as WordPress and Moodle do for most authors, it removes iframes too. Give the link, attach the single file, or add the SCORM package.',
    markNote:
      'Collect the results, as files, texts or your platform’s zip, and have them replayed.',
    openCheck: 'Open the marking page for this game',

    mendFirst: (names: string[]) => `Mend this first: ${labels(names)}.`,
    nothingHandedOver: 'Nothing was copied or downloaded.',
    downloaded: (name: string) => `${name} is downloaded.`,
    notDownloaded: 'The game’s script could not be fetched. Check your connection and try again.',
    privateHost: (host: string) =>
      `This site is at ${host}, which people outside your computer or network cannot reach. Put it on a public host first, or give the single file.`,
    shortestNeedsFixed:
      'To mark against a shortest solution, give a shuffle number, a starting board or a day.',
    noShortest: 'This board has no solution to mark against. Choose another.',
    ownDraw: 'Each student is dealt a game of their own.',
    hintsAreOn: 'Hints and solutions are on offer, and a win with their help earns the same mark.',
    ownCardsOffline: 'Your card faces cannot go into the file, which shows the game’s own.',
    checkingPicture: 'Checking the picture…',
    relativePicture:
      'A partial address works only in your own HTML, beside the picture. For the other ways, give its full address or choose the file.',
    pictureNotServed:
      'A picture from your disk does not fit in an address. Put it online and give its address, or use the single file.',
    pictures: {
      noCors:
        'Its host lets it be shown but not copied (no CORS), so it cannot go into a file. Save it to your disk, then choose that file.',
      missing: 'Its host has nothing at this address, or refuses it. Check the address.',
      unreachable: 'Its host cannot be reached. Check the address and your connection.',
      timedOut: `Its host did not send it within ${PATIENCE_SECONDS} seconds. Save it to your disk, then choose that file.`,
      notAPicture:
        'This is a web page, or something else that the browser cannot show as a picture. Give a JPEG, PNG, WebP or SVG file, or its own address.',
      tooLarge: `It is over the limit of ${MAX_PICTURE_MB} MB. Choose a smaller one.`,
      forgotten: 'An address does not carry a picture from disk. Choose the file again.',
    },
  },
  fr: {
    heading: 'Un jeu pour votre classe ou votre page',
    lede: 'Réglez-le, essayez-le, distribuez-le. L’adresse de cette page garde vos réglages.',
    stepSettings: 'Réglez-le',
    stepPreview: 'Essayez-le',
    stepShare: 'Distribuez-le',
    stepMark: 'Corrigez',
    exerciseGroup: 'En exercice',
    lookGroup: 'Apparence',
    formGroup: 'En champ de votre formulaire HTML',
    draw: 'Tirer',
    pickPicture: 'Choisir un fichier',
    dropPicture: 'ou déposez-le ici',
    removePicture: 'Retirer',
    badColour: 'Il faut une couleur CSS, comme #2a6f97 ou teal.',
    previewTitle: 'Votre jeu dans une page blanche',

    sameForAll: 'Tout le monde a cette même partie.',
    sameEachDay: 'Tout le monde a la même partie, qui change chaque jour.',
    differentForEach: 'Chacun a une partie différente. Tirez un numéro pour donner la même à tous.',
    startsSolved: 'Le plateau commence en ordre. Pour un exercice, tirez un numéro de mélange.',
    canBeWon: 'Peut-on la gagner ?',
    searching: 'Recherche d’une solution…',
    impossible: 'Cette partie ne peut pas être gagnée.',
    unknown: 'Le solveur n’a pas gagné en dix secondes. Un autre numéro serait plus sûr.',
    wonWithScore: (score) =>
      `On peut la gagner. Le solveur, qui voit tout, marque ${score} points.`,

    pageHeading: 'Un seul fichier',
    pageNote:
      'Il s’ouvre d’un double clic et se joue hors ligne. Les élèves tapent leur nom, puis téléchargent ou copient leur résultat.',
    downloadPage: 'Télécharger la page',
    scormHeading: 'Moodle et ses semblables',
    scormNote:
      'Un paquetage SCORM 1.2. La partie est verrouillée, reprend sur tout ordinateur et envoie à la plateforme une note sur 100.',
    downloadScorm: 'Télécharger le paquetage',
    linkHeading: 'Un lien',
    linkNote: 'Le jeu remplit la fenêtre. Son menu permet de copier ou de télécharger le résultat.',
    copyLink: 'Copier le lien',
    htmlHeading: 'Dans votre HTML',
    htmlNote: 'Collez ces lignes dans votre page, et mettez le script dans le même dossier.',
    copyHtml: 'Copier le HTML',
    downloadScript: 'Télécharger le script',
    downloadLanguage: 'Télécharger la langue',
    iframeHeading: 'Dans un iframe',
    iframeNote: 'Le jeu est servi par ce site, à la taille de l’aperçu.',
    copyIframe: 'Copier l’iframe',
    strippedAdvice:
      'Si votre site supprime les scripts, comme WordPress et Moodle pour la plupart des auteurs, il supprime aussi les iframes. Donnez le lien, joignez le fichier unique ou ajoutez le paquetage SCORM.',
    markNote:
      'Ramassez les résultats (fichiers, textes ou zip de votre plateforme) et faites-les rejouer.',
    openCheck: 'Ouvrir la correction de cette partie',

    mendFirst: (names) => `À corriger d’abord : ${labels(names)}.`,
    nothingHandedOver: 'Rien n’a été copié ni téléchargé.',
    downloaded: (name) => `${name} est téléchargé.`,
    notDownloaded: 'Le script du jeu n’a pas pu être chargé. Vérifiez la connexion et réessayez.',
    privateHost: (host) =>
      `Ce site est à l’adresse ${host}, inaccessible hors de votre ordinateur ou de votre réseau. Hébergez-le d’abord publiquement, ou donnez le fichier unique.`,
    shortestNeedsFixed:
      'Pour noter d’après la solution la plus courte, donnez un numéro de mélange, un plateau ou un jour.',
    noShortest: 'Ce plateau n’a pas de solution à laquelle se comparer. Choisissez-en un autre.',
    ownDraw: 'Chaque élève reçoit sa propre partie.',
    hintsAreOn: 'Indices et solutions sont proposés, et une victoire aidée vaut la même note.',
    ownCardsOffline: 'Vos cartes ne peuvent pas entrer dans le fichier, qui montre celles du jeu.',
    checkingPicture: 'Vérification de l’image…',
    relativePicture:
      'Une adresse partielle ne vaut que dans votre HTML, à côté de l’image. Pour le reste, donnez son adresse complète ou choisissez le fichier.',
    pictureNotServed:
      'Une image de votre disque ne tient pas dans une adresse. Mettez-la en ligne et donnez son adresse, ou prenez le fichier unique.',
    pictures: {
      noCors:
        'Son hébergeur permet de l’afficher mais pas de la copier (pas de CORS) : elle ne peut pas entrer dans un fichier. Enregistrez-la, puis choisissez ce fichier.',
      missing: 'Son hébergeur n’a rien à cette adresse, ou la refuse. Vérifiez l’adresse.',
      unreachable: 'Son hébergeur est injoignable. Vérifiez l’adresse et votre connexion.',
      timedOut: `Son hébergeur ne l’a pas envoyée en ${PATIENCE_SECONDS} secondes. Enregistrez-la, puis choisissez ce fichier.`,
      notAPicture:
        'C’est une page web, ou autre chose que le navigateur ne sait pas afficher comme image. Donnez un fichier JPEG, PNG, WebP ou SVG, ou son adresse directe.',
      tooLarge: `Elle dépasse la limite de ${MAX_PICTURE_MB} Mo. Choisissez-en une plus légère.`,
      forgotten: 'Une adresse ne transporte pas l’image de votre disque. Choisissez-la de nouveau.',
    },
  },
});
