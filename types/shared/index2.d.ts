import { Solution, SolveOptions } from './run-search.js';
import { GameState } from './state.js';

type Suit = 'S' | 'H' | 'D' | 'C';
type SuitCount = 1 | 2 | 4;
/** What a player sees of a face-up card. */
interface Face {
  /** From 1 for the ace to 13 for the king. */
  readonly rank: number;
  readonly suit: Suit;
}
interface Card extends Face {
  /** Its place in the start layout: this tells twins apart, and says nothing of the face. */
  readonly key: number;
}

/** Both lists go from bottom to top. A pile with any card has a face-up one. */
interface Pile {
  readonly hidden: readonly Card[];
  readonly cards: readonly Card[];
}
interface Position {
  readonly suits: SuitCount;
  /** The deal number, or `null` for a game that began from a layout. */
  readonly deal: number | null;
  readonly piles: readonly Pile[];
  /** In dealing order, the first pile's card first. */
  readonly stock: readonly Card[];
  /** The suits of the runs put away, in order. */
  readonly completed: readonly Suit[];
  readonly moveCount: number;
  /** The key of the card that the special rule buried, or `null` while the rule is unspent. */
  readonly buried: number | null;
}

interface SpiderSolution extends Solution {
  /** Whether the moves earn the bonus. */
  bonus: boolean;
}

/** The position in the layout notation, face-down cards included. */
declare function writeLayout({ piles, stock, completed }: Position): string;

/** What a player can see: it names no face-down card. */
interface SpiderDetails {
  /** `stuck` when no move, deal or bury is legal. */
  status: 'playing' | 'won' | 'stuck';
  /** How many suits are in play. */
  suits: SuitCount;
  /** `null` for a layout. */
  deal: number | null;
  /** Each pile's count of face-down cards, and its face-up cards from bottom to top. */
  piles: {
    hidden: number;
    cards: string[];
  }[];
  /** How many more times the stock can deal. */
  dealsLeft: number;
  /** The suits of the runs put away, in order. */
  completed: Suit[];
  /** 100 a completed run, less 1 a move, plus the bonus. */
  score: number;
  /** Whether the special rule is spent. */
  buryUsed: boolean;
}
type SpiderState = SpiderDetails & GameState;
/** What a player can see of a position, as in the element's state. */
declare function detailsOf(position: Position): SpiderDetails;

interface SpiderSolveOptions extends SolveOptions {
  /** Looks for a win that takes the 200-point bonus, and falls back on a plain one. */
  bonus?: boolean;
}
/** The start of a numbered deal, from 1 to 2147483647. */
declare function deal(number: number, suits?: SuitCount): Position;
/** Reads a layout, or throws an `Error` that names the cause. */
declare function readLayout(text: string): Position;
/** The position after some moves. Throws an `Error` that names the first bad one. */
declare function play(position: Position, moves: string): Position;
/** Every legal action, each as a text for `play()`. */
declare function legalMoves(position: Position): string[];
/** Searches on the calling thread, in slices that let other tasks run. It sees every card. */
declare function solve(position: Position, options?: SpiderSolveOptions): Promise<SpiderSolution>;

export { deal, detailsOf, legalMoves, play, readLayout, solve, writeLayout };
export type { Position, SpiderDetails, SpiderSolution, SpiderSolveOptions, SpiderState, SuitCount };
