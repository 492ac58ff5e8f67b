import { Component } from '@stencil/core';
import { AppletElement, defineAttributes } from '../../applet/applet-element';
import type { Spider } from './context';
import { spider } from './definition';
import type { SpiderView } from './view';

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
@Component({ tag: 'spider-marne', shadow: true })
export class SpiderMarne extends AppletElement<Spider, SpiderView> {
  protected definition(): typeof spider {
    return spider;
  }
}

defineAttributes(SpiderMarne, spider.attributes);
