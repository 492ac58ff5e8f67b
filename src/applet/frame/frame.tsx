import { h, type VNode } from '@stencil/core';
import type { GameView } from '../definition';
import type { Command } from '../command';
import { say } from '../../game/words';
import type { Parts } from '../parts';
import type { GameTypes } from '../types';
import { Button } from './button';
import { ClockFace } from './clock-face';
import { FocusKeeper } from './focus';
import { ICONS } from './icons';
import { routeKey } from './keys';
import { LogLines } from './log-lines';
import { NoticeBar, TimelineBar, progressNotice } from './message-area';
import { PanelView } from './panel';
import { Toolbar } from './toolbar';

/** Draws all that surrounds a board: toolbar, status, message, log and panel. */
export class Frame<Game extends GameTypes> {
  readonly #clockFace: ClockFace;
  readonly #logLines: LogLines;
  readonly #focus: FocusKeeper;
  /** The standing notice that the player has closed, for as long as it stands. */
  #closedTopic?: string;

  constructor(
    host: HTMLElement,
    private readonly parts: Parts<Game>,
    private readonly view: GameView<Game>,
  ) {
    this.#clockFace = new ClockFace(parts.clock);
    this.#logLines = new LogLines(parts.log);
    this.#focus = new FocusKeeper(host);
  }

  /** The signal aborts when the element leaves the page. */
  connect(signal: AbortSignal): void {
    this.#logLines.observe(true);
    signal.addEventListener('abort', () => {
      this.#logLines.observe(false);
      this.#clockFace.stop();
    });
  }

  render(): VNode | null {
    const { parts, view } = this;
    const { session, panels, language, redraw } = parts;
    const attributes = parts.attributes.values;
    if (!session.hasGame) return null;
    this.#focus.beforeRender();
    const { panel } = panels;
    const { speech } = parts.notices;
    return (
      <div
        class={{ frame: true, sized: attributes.height !== undefined }}
        lang={language}
        role="group"
        aria-label={parts.game.words.title(language)}
        tabindex={-1}
        onKeyDown={this.#onKeyDown}
      >
        <div class="layout" inert={panel !== null}>
          <div class="head">
            {!attributes.withoutControls && (
              <Toolbar
                commands={view.toolbar()}
                menu={view.menu()}
                panels={panels}
                language={language}
              />
            )}
            {this.#status()}
          </div>
          <div
            class={{
              body: true,
              'with-log': !attributes.withoutLog,
              'behind-menu': panels.isMenuOpen,
            }}
            onClick={this.#closeMenu}
          >
            <div class="main">
              {view.board()}
              <div class="message-slot">{this.#message()}</div>
            </div>
            {!attributes.withoutLog && this.#log()}
          </div>
        </div>
        {panel && (
          <PanelView
            panel={panel}
            language={language}
            close={() => panels.open(null)}
            redraw={redraw}
          />
        )}
        <div key="speech" class="unseen" aria-live="polite">
          {speech && <p key={speech.turn}>{speech.text(language)}</p>}
        </div>
      </div>
    );
  }

  afterRender(): void {
    this.view.afterRender?.();
    this.#focus.afterRender();
    this.#clockFace.update();
    this.#logLines.update(this.parts.language);
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    if (routeKey(event, this.view, this.parts)) event.preventDefault();
    // A key that any part of the game has used must not also turn the slides of the page.
    if (event.defaultPrevented) event.stopPropagation();
  };

  readonly #closeMenu = (): void => {
    if (this.parts.panels.isMenuOpen) this.parts.panels.showMenu(false);
  };

  #status(): VNode {
    const { language, timeline, session } = this.parts;
    const shown = timeline.shown ?? session.position;
    const figures = [...this.view.figures(), { label: say('moves'), value: shown.moveCount }];
    return (
      <div key="status" class="status-slot">
        <div part="status">
          {figures.map((figure) => (
            <span key={figure.label('en')}>
              {figure.label(language)} <b>{figure.value}</b>{' '}
            </span>
          ))}
          <span key="time">
            {say('time')(language)} <b ref={this.#clockFace.attach} />
          </span>
        </div>
      </div>
    );
  }

  #message(): VNode {
    const { timeline, searches, hints, notices, language } = this.parts;
    const { notice } = notices;
    const standing = this.view.standingNotice();
    if (standing?.topic !== this.#closedTopic) this.#closedTopic = undefined;

    if (timeline.line) return <TimelineBar parts={this.parts} language={language} />;
    if (searches.progress && notice?.tone !== 'error') {
      return <NoticeBar notice={progressNotice(searches.progress)} language={language} />;
    }
    const close = (): void => {
      if (!notice) this.#closedTopic = standing?.topic;
      hints.clear();
      notices.dismiss();
    };
    const shown = notice ?? (this.#closedTopic ? null : standing);
    const canClose = notice !== null || shown?.topic !== undefined;
    return <NoticeBar notice={shown} language={language} dismiss={canClose ? close : undefined} />;
  }

  #log(): VNode {
    const { log, notices, language, redraw } = this.parts;
    const copy = async (): Promise<void> => {
      const isCopied = await this.#logLines.copy(language);
      notices.tell({ text: say(isCopied ? 'copied' : 'notCopied') });
    };
    const clear = (): void => {
      log.clear();
      redraw();
    };
    const commands: Command[] = [
      { name: 'copy-log', label: say('copyLog'), icon: ICONS.copy, run: copy },
      { name: 'clear-log', label: say('clearLog'), icon: ICONS.clear, run: clear },
    ];
    return (
      <div class="log-area">
        <div class="log-slot">
          <div
            part="log"
            role="log"
            aria-live="off"
            aria-label={say('log')(language)}
            tabindex={0}
            ref={this.#logLines.attach}
            onScroll={this.#logLines.onScroll}
          />
        </div>
        <div class="log-tools">
          {commands.map((command) => (
            <Button command={command} language={language} isIconOnly />
          ))}
        </div>
      </div>
    );
  }
}
