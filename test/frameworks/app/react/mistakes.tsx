// Compiled, never run. Each expected error shows that a type is precise.
import 'applet-games';

export const mistakes = [
  // @ts-expect-error: only Spider has suits.
  <fifteen-puzzle suits={2} />,
  // @ts-expect-error: a key is a text.
  <spider-marne storage-key={1} />,
  // @ts-expect-error: only Spider has a score.
  <fifteen-puzzle ongame-win={({ detail }) => detail.state.score} />,
];
