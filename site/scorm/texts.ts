const en = {
  mark: (mark: number) => `Your mark: ${mark} / 100`,
  noPlatform: 'No course platform is connected: your game and your mark are not recorded.',
  notRecorded: 'The platform did not record your last moves. Check your connection.',
  notResumed: 'Your earlier game could not be read, so this one starts afresh.',
};

/** In each of the games' languages. */
export const TEXTS: Record<string, typeof en | undefined> & { en: typeof en } = {
  en,
  fr: {
    mark: (mark) => `Votre note : ${mark} / 100`,
    noPlatform: 'Aucune plateforme n’est connectée : ni la partie ni la note ne sont enregistrées.',
    notRecorded: 'La plateforme n’a pas enregistré vos derniers coups. Vérifiez la connexion.',
    notResumed: 'Votre partie précédente est illisible : celle-ci repart du début.',
  },
  es: {
    mark: (mark) => `Tu nota: ${mark} / 100`,
    noPlatform: 'No hay ninguna plataforma conectada: no se guardan ni la partida ni la nota.',
    notRecorded: 'La plataforma no ha guardado tus últimas jugadas. Comprueba la conexión.',
    notResumed: 'No se ha podido leer tu partida anterior, así que esta empieza de cero.',
  },
  de: {
    mark: (mark) => `Deine Punkte: ${mark} / 100`,
    noPlatform: 'Keine Lernplattform ist verbunden: Spiel und Punkte werden nicht gespeichert.',
    notRecorded: 'Die Plattform hat deine letzten Züge nicht gespeichert. Prüfe die Verbindung.',
    notResumed: 'Dein früheres Spiel war nicht lesbar, daher beginnt dieses von vorn.',
  },
};
