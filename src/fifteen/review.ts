import type { Board } from './board';
import type { Slide } from './moves';

/** Asks the solver how far from the goal each position of a game was. */
export interface ReviewQuestion {
  /** Where the game began. */
  readonly board: Board;
  /** The legal slides played from there. */
  readonly played: readonly Slide[];
}

/** Moves in a row that each led away from the goal. Each has to be made up for, so it costs two. */
export interface Detour {
  /** The number of single-tile moves before it, which is its index in `distances`. */
  readonly at: number;
  /** Its single-tile moves. */
  readonly length: number;
  /** A shortest solution from where it began, as a text for `play()`. */
  readonly better: string;
}

export interface Review {
  /** From the goal, at the start and after each single-tile move; `null` where there is no proof. */
  readonly distances: (number | null)[];
  /** The costliest first, then the earliest. */
  readonly detours: Detour[];
}

/** A shortest solution of one position. */
export interface Proof {
  readonly distance: number;
  readonly moves: string;
}

/** The review that follows from what is proved so far of each position. */
export function reviewOf(proofs: readonly (Proof | null)[]): Review {
  const distances = proofs.map((proof) => proof && proof.distance);
  const detours: Detour[] = [];
  for (let at = 0; at < proofs.length; at++) {
    const proof = proofs[at];
    // At the goal there is no better move to show.
    if (!proof?.distance) continue;
    let length = 0;
    while (distances[at + length + 1] === proof.distance + length + 1) length++;
    if (length > 0) detours.push({ at, length, better: proof.moves });
    at += length;
  }
  return { distances, detours: detours.sort((a, b) => b.length - a.length) };
}
