import type { Search, Work } from '../game/search';
import type { Action } from './moves';
import { writeActions } from './notation';
import type { Position } from './position';
import { actionOf, stepFor, type Step } from './search/moves';
import { withProgress } from './search/progress';
import { findWin } from './solver/attempts';
import { childOf, lineTo, questOf, type Quest, type SearchNode } from './solver/node';
import { shorten } from './solver/shorten';

export interface ReviewQuestion {
  readonly start: Position;
  /** Legal actions, played from `start`. */
  readonly actions: readonly Action[];
}

export interface SpiderReview {
  /** The number of actions after which a win was last found, or `null` if none was. */
  lastWinnable: number | null;
  /** That win, as a text for `play()`. */
  moves: string;
  /** Whether the next position, or the first if no win was found, is proved lost. */
  proved: boolean;
}

/** The solver's attempts at each position of the bisection, and at the one that follows its result. */
const GLANCE = 2;
const SECOND_LOOK = 6;
const STEPS_PER_SLICE = 5000;

/** Looks at every card for the last position of a game from which it could still be won. */
export function searchReview({ start, actions }: ReviewQuestion): Search<SpiderReview> {
  const steps = actions.map(stepFor);
  const game = questOf(start);
  let best: SpiderReview = { lastWinnable: null, moves: '', proved: false };
  /** A win is known after `won` actions, and it is proved that there is none from `lost` on. */
  let won = -1;
  let lost = Infinity;
  /** Where a search found neither. */
  const failures: number[] = [];
  let line: Step[] = [];

  function* questAfter(count: number): Work<Quest> {
    let root = game.root;
    for (let played = 0; played < count; played++) {
      root = { ...childOf(root, steps[played], game), trail: null };
      if (played % STEPS_PER_SLICE === 0) yield 0;
    }
    return { ...game, root };
  }

  function report(): void {
    const moves = writeActions(line.map(actionOf));
    best = { lastWinnable: won < 0 ? null : won, moves, proved: lost === won + 1 };
  }

  /** A win serves for as long as the player kept to it. */
  function keep(count: number, win: SearchNode): void {
    line = lineTo(win);
    for (won = count; line.length > 0 && line[0] === steps[won]; won++) line.shift();
  }

  /** Says whether a win was found after `count` actions. */
  function* probe(count: number, attempts: number): Work<boolean> {
    const verdict = yield* findWin(yield* questAfter(count), attempts);
    if (verdict === 'impossible') lost = count;
    else if (verdict === 'unknown') failures.push(count);
    else keep(count, verdict.node);
    report();
    return won >= count;
  }

  function* review(): Work<SpiderReview> {
    while (won < steps.length && !best.proved) {
      const failed = Math.min(lost, ...failures.filter((count) => count > won));
      // The end comes first, since it settles any game that is won or can still be.
      if (failed > won + 1) yield* probe(Math.min((won + failed) / 2, steps.length) | 0, GLANCE);
      else if (!(yield* probe(failed, SECOND_LOOK))) break;
    }
    if (line.length === 0) return best;
    const quest = yield* questAfter(won);
    const win = line.reduce((node, step) => childOf(node, step, quest), quest.root);
    const shorter = yield* shorten(win, quest);
    // One that began with the player's own move would only put the question off.
    if (lineTo(shorter)[0] !== steps[won]) keep(won, shorter);
    report();
    return best;
  }

  return withProgress(review(), () => best);
}
