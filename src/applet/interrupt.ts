interface Activities {
  readonly assistant: { cancelPlayersSearch(): void };
  readonly playback: { readonly replayed: unknown; stop(): void };
}

/**
 * The player has turned to something else: ends the playback and the search that they had asked
 * for. Says whether the board was showing the game, and not a replay, and so can be played on.
 */
export function interrupt({ assistant, playback }: Activities): boolean {
  const showedGame = playback.replayed === null;
  assistant.cancelPlayersSearch();
  playback.stop();
  return showedGame;
}
