import { Component, Prop, Watch } from '@stencil/core';
import { AppletElement } from '../../applet/applet-element';
import type { Slide } from '../../fifteen/moves';
import type { Position } from '../../fifteen/rules';
import { fifteen } from './definition';
import type { FifteenSettings } from './settings';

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
@Component({
  tag: 'fifteen-puzzle',
  shadow: true,
  styleUrls: ['../../applet/frame/frame.css', '../../applet/frame/controls.css', 'board.css'],
})
export class FifteenPuzzle extends AppletElement<Position, Slide, FifteenSettings> {
  /** 2 to 32; 4 by default. */
  @Prop() rows?: number | string;
  /** 2 to 32; 4 by default. */
  @Prop() columns?: number | string;
  /** Starts shuffled. */
  @Prop() shuffled?: boolean | string;
  /** 0 to 2147483647. Starts shuffled, always alike for a seed, a size and a `shuffle-moves`. */
  @Prop() seed?: number | string;
  /** 1 to 100000. Shuffles are that many legal slides. It does not by itself start shuffled. */
  @Prop() shuffleMoves?: number | string;
  /** Starts from this board, solvable or not. It beats `seed` and `shuffled`. */
  @Prop() board?: string;
  /** The URL of a picture to cut into the tiles. */
  @Prop() image?: string;

  @Watch('rows')
  @Watch('columns')
  @Watch('shuffled')
  @Watch('seed')
  @Watch('shuffleMoves')
  @Watch('board')
  @Watch('image')
  protected ownSettingChanged(): void {
    this.settingChanged();
  }

  protected definition(): typeof fifteen {
    return fifteen;
  }
}
