const en = {
  mark: (mark: number) => `Your mark: ${mark} / 100`,
  noPlatform: 'No course platform is connected: your game and your mark are not recorded.',
  notRecorded: 'The platform did not record your last moves. Check your connection.',
  notResumed: 'Your earlier game could not be read, so this one starts afresh.',
  notOwn: 'Only a game played here counts, so that result was not opened.',
};

/** In each of the games' languages. */
export const TEXTS: Record<string, typeof en | undefined> & { en: typeof en } = {
  en,
  fr: {
    mark: (mark) => `Votre note : ${mark} / 100`,
    noPlatform: 'Aucune plateforme n’est connectée : ni la partie ni la note ne sont enregistrées.',
    notRecorded: 'La plateforme n’a pas enregistré vos derniers coups. Vérifiez la connexion.',
    notResumed: 'Votre partie précédente est illisible : celle-ci repart du début.',
    notOwn: 'Seule une partie jouée ici compte : ce résultat n’a pas été ouvert.',
  },
  es: {
    mark: (mark) => `Tu nota: ${mark} / 100`,
    noPlatform: 'No hay ninguna plataforma conectada: no se guardan ni la partida ni la nota.',
    notRecorded: 'La plataforma no ha guardado tus últimas jugadas. Comprueba la conexión.',
    notResumed: 'No se ha podido leer tu partida anterior, así que esta empieza de cero.',
    notOwn: 'Solo cuenta una partida jugada aquí, así que ese resultado no se ha abierto.',
  },
  de: {
    mark: (mark) => `Deine Punkte: ${mark} / 100`,
    noPlatform: 'Keine Lernplattform ist verbunden: Spiel und Punkte werden nicht gespeichert.',
    notRecorded: 'Die Plattform hat deine letzten Züge nicht gespeichert. Prüfe die Verbindung.',
    notResumed: 'Dein früheres Spiel war nicht lesbar, daher beginnt dieses von vorn.',
    notOwn: 'Nur ein hier gespieltes Spiel zählt, daher wurde das Ergebnis nicht geöffnet.',
  },
};
