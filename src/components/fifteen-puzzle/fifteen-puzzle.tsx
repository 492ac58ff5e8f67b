import { Component, Method } from '@stencil/core';
import { AppletElement, defineAttributes } from '../../applet/applet-element';
import type { SolveOptions } from '../../game/run-search';
import type { CoachStep } from './coach';
import type { Fifteen } from './context';
import { fifteen } from './definition';
import { review, type FifteenReview } from './review';
import type { FifteenView } from './view';

/**
 * The sliding puzzle, at any size from 2 by 2 to 32 by 32.
 *
 * @part board - The grid of tiles and its thin rim.
 * @part tile - A tile. Its text is its number.
 * @part toolbar - The row of buttons.
 * @part button - Every button. Each also has its action as a part.
 * @part new-game - The Shuffle button.
 * @part restart - The Restart button.
 * @part undo - The Undo button.
 * @part redo - The Redo button.
 * @part hint - The Hint button.
 * @part solve - The Solve button.
 * @part menu - The Menu button.
 * @part log-toggle - The button that folds the log.
 * @part fullscreen - The Full screen button.
 * @part status - The move count and the clock.
 * @part message - The line under the board that carries hints, errors and playback controls.
 * @part panel - The help, the records, or a question.
 * @part log - The log's scrolling text.
 */
@Component({ tag: 'fifteen-puzzle', shadow: true })
export class FifteenPuzzle extends AppletElement<Fifteen, FifteenView> {
  protected definition(): typeof fifteen {
    return fifteen;
  }

  /** The next step of the method that people use, which the board shows too. `null` at the goal and on an unsolvable board. */
  @Method() async coach(): Promise<CoachStep | null> {
    return this.ready().view.coach.start();
  }

  /** The proved distance from the goal along the game. It counts as help until the game is won. */
  @Method() async review(options?: SolveOptions): Promise<FifteenReview> {
    return review(this.ready().context, options ?? {});
  }
}

defineAttributes(FifteenPuzzle, fifteen.attributes);
