import { Component } from '@stencil/core';
import { AppletElement, defineAttributes } from '../../applet/applet-element';
import type { Fifteen } from './context';
import { fifteen } from './definition';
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
}

defineAttributes(FifteenPuzzle, fifteen.attributes);
