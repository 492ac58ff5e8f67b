import { Component, Prop, Watch } from '@stencil/core';
import { AppletElement } from '../../applet/applet-element';
import type { Action } from '../../spider/moves';
import type { Position } from '../../spider/position';
import { spider } from './definition';
import type { SpiderSettings } from './settings';

/**
 * Spider solitaire, with its own scoring and a once-a-game special rule.
 *
 * @part board - The felt.
 * @part pile - Each of the ten whole columns, in order, with its first card at the top.
 * @part card - A card, face up or down.
 * @part stock - The place of the stock, which deals when pressed.
 * @part toolbar - The row of buttons.
 * @part button - Every button. Each also has its action as a part.
 * @part new-game - The New game button.
 * @part restart - The Restart button.
 * @part undo - The Undo button.
 * @part redo - The Redo button.
 * @part bury - The Special rule button.
 * @part hint - The Hint button.
 * @part solve - The "Can this still be won?" button.
 * @part menu - The Menu button.
 * @part status - The score, the deals left, the move count and the clock.
 * @part message - The line under the board that carries hints, errors and playback controls.
 * @part panel - The new-game dialog, the help, the records, a question, or the end of a game.
 * @part log - The log's scrolling text.
 */
@Component({
  tag: 'spider-marne',
  shadow: true,
  styleUrls: [
    '../../applet/frame/frame.css',
    '../../applet/frame/controls.css',
    'table/table.css',
    'art/art.css',
    'panels/panels.css',
  ],
})
export class SpiderMarne extends AppletElement<Position, Action, SpiderSettings> {
  /** 1, 2 or 4; 4 by default. */
  @Prop() suits?: number | string;
  /** The deal's number, from 1 to 2147483647; random by default. */
  @Prop() deal?: number | string;
  /** Starts from this position. It beats `deal` and `suits`. */
  @Prop() layout?: string;
  /** A URL pattern for your own faces, such as `cards/{rank}{suit}.png`. Ours replace any that fail. */
  @Prop() cardImages?: string;
  /** Gives each suit its own colour. */
  @Prop() fourColors?: boolean | string;

  @Watch('suits')
  @Watch('deal')
  @Watch('layout')
  @Watch('cardImages')
  @Watch('fourColors')
  protected ownSettingChanged(): void {
    this.settingChanged();
  }

  protected definition(): typeof spider {
    return spider;
  }
}
