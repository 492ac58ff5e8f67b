import { directMove, purposefulMove } from './actions';
import { Beam, type BeamPlan } from './beam';
import { exhaust } from './exhaust';
import { rootOf, type Node, type Quest, type Slices } from './node';

export interface Win {
  readonly node: Node;
  /** Whether it is proved that no win that the quest allows has fewer moves. */
  readonly shortest: boolean;
}

/** The number of positions that a proof may visit, before the attempt with this number. */
const PROOF_LIMITS: Readonly<Partial<Record<number, number>>> = { 0: 2000, 3: 200_000 };

function planOf(attempt: number): BeamPlan {
  return {
    width: Math.min(100 * 2 ** attempt, 6400),
    moveCost: attempt === 0 ? 60 : 15 + ((attempt * 17) % 40),
    patience: 6 + attempt,
    isWanted: attempt % 3 === 2 ? purposefulMove : directMove,
  };
}

/** Tries ever harder, until it has a win or, as `null`, a proof that there is none. */
export function* findWin(quest: Quest): Slices<Win | null> {
  const root = rootOf(quest.start);
  for (let attempt = 0; ; attempt++) {
    const limit = PROOF_LIMITS[attempt];
    const verdict = limit ? yield* exhaust(root, quest, limit) : 'unknown';
    if (verdict === 'impossible') return null;
    if (verdict !== 'unknown') return { node: verdict, shortest: true };
    const node = yield* new Beam(quest, planOf(attempt)).search(root);
    if (node) return { node, shortest: false };
  }
}
