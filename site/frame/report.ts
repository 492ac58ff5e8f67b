import type { GameElement } from '../../entries/types/applet-games';

const EVENTS = ['game-start', 'game-move', 'game-win', 'game-log', 'game-error'] as const;

/** The origin of a web address, or `null` for anything else: a game is never sent to `*`. */
export function readOrigin(text: string): string | null {
  try {
    const { protocol, origin } = new URL(text);
    return ['http:', 'https:'].includes(protocol) ? origin : null;
  } catch {
    return null;
  }
}

/** Posts each of the game's events to the parent page, if that page is at this origin. */
export function reportToParent(game: GameElement, origin: string): void {
  // A win waits for its save, and later events wait for the win.
  let posted = Promise.resolve();
  for (const type of EVENTS) {
    game.addEventListener(type, ({ detail }) => {
      const save = type === 'game-win' ? game.save() : null;
      posted = posted.then(async () => {
        const message = { source: 'applet-games', type, detail };
        parent.postMessage(save ? { ...message, save: await save } : message, origin);
      });
    });
  }
}
