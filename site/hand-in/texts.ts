const en = {
  name: 'Your name',
  download: 'Download',
  copy: 'Copy',
  invitation: 'When you have finished, download or copy your result, and hand it in.',
  won: 'You won. Download or copy your result, and hand it in.',
  downloaded: 'Your result is downloaded. Hand in that file.',
  copied: 'Your result is copied. Paste it where you hand in your work.',
  copyByHand: 'Copy this text, and hand it in.',
};

/** In each of the games' languages. */
export const TEXTS: Record<string, typeof en | undefined> & { en: typeof en } = {
  en,
  fr: {
    name: 'Votre nom',
    download: 'Télécharger',
    copy: 'Copier',
    invitation: 'À la fin, téléchargez ou copiez votre résultat, et rendez-le.',
    won: 'Gagné. Téléchargez ou copiez votre résultat, et rendez-le.',
    downloaded: 'Votre résultat est téléchargé. Rendez ce fichier.',
    copied: 'Votre résultat est copié. Collez-le là où vous rendez votre travail.',
    copyByHand: 'Copiez ce texte, et rendez-le.',
  },
  es: {
    name: 'Tu nombre',
    download: 'Descargar',
    copy: 'Copiar',
    invitation: 'Al terminar, descarga o copia tu resultado y entrégalo.',
    won: 'Has ganado. Descarga o copia tu resultado y entrégalo.',
    downloaded: 'Tu resultado se ha descargado. Entrega ese archivo.',
    copied: 'Tu resultado se ha copiado. Pégalo donde entregas tu trabajo.',
    copyByHand: 'Copia este texto y entrégalo.',
  },
  de: {
    name: 'Dein Name',
    download: 'Herunterladen',
    copy: 'Kopieren',
    invitation: 'Lade am Ende dein Ergebnis herunter oder kopiere es, und gib es ab.',
    won: 'Gewonnen. Lade dein Ergebnis herunter oder kopiere es, und gib es ab.',
    downloaded: 'Dein Ergebnis ist heruntergeladen. Gib diese Datei ab.',
    copied: 'Dein Ergebnis ist kopiert. Füge es dort ein, wo du deine Arbeit abgibst.',
    copyByHand: 'Kopiere diesen Text und gib ihn ab.',
  },
};
