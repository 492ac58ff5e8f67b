import { h, type VNode } from '@stencil/core';
import type { AnyPosition } from '../../game/rules';
import type { Applet } from '../applet';
import type { GameView } from '../definition';
import type { Command } from '../dialogue';
import { label } from '../labels';
import { Button } from './button';
import { ClockFace } from './clock-face';
import { FocusKeeper } from './focus';
import { ICONS } from './icons';
import { routeKey } from './keys';
import { LogLines } from './log-lines';
import { NoticeBar, PlaybackBar, workNotice } from './message-area';
import { PanelView } from './panel';
import { Toolbar } from './toolbar';

/** Draws all that surrounds a board: toolbar, status, message, log and panel. */
export class Frame<Position extends AnyPosition, Action, Values> {
  readonly #clockFace: ClockFace;
  readonly #logLines: LogLines;
  readonly #focus: FocusKeeper;
  /** The standing notice that the player has closed, for as long as it stands. */
  #closedTopic?: string;

  constructor(
    host: HTMLElement,
    private readonly applet: Applet<Position, Action, Values>,
    private readonly view: GameView,
  ) {
    this.#clockFace = new ClockFace(applet.clock);
    this.#logLines = new LogLines(applet.log);
    this.#focus = new FocusKeeper(host);
  }

  /** The signal aborts when the element leaves the page. */
  connect(signal: AbortSignal): void {
    this.#logLines.observe(true);
    this.view.connect?.(signal);
    signal.addEventListener('abort', () => {
      this.#logLines.observe(false);
      this.#clockFace.stop();
    });
  }

  render(): VNode | null {
    const { applet, view } = this;
    const { session, dialogue, settings, language } = applet;
    if (!session.hasGame) return null;
    this.#focus.beforeRender();
    const { panel, speech } = dialogue;
    return (
      <div
        class={{ frame: true, sized: settings.height !== undefined }}
        lang={language}
        role="group"
        aria-label={applet.game.title(language)}
        tabindex={-1}
        onKeyDown={this.#onKeyDown}
      >
        <div class="layout" inert={panel !== null}>
          <div class="head">
            {!settings.withoutControls && (
              <Toolbar
                commands={view.toolbar()}
                menu={view.menu()}
                dialogue={dialogue}
                language={language}
              />
            )}
            {this.#status()}
          </div>
          <div
            class={{
              body: true,
              'with-log': !settings.withoutLog,
              'behind-menu': dialogue.isMenuOpen,
            }}
            onClick={this.#closeMenu}
          >
            <div class="main">
              {view.board()}
              <div class="message-slot">{this.#message()}</div>
            </div>
            {!settings.withoutLog && this.#log()}
          </div>
        </div>
        {panel && <PanelView panel={panel} language={language} close={() => dialogue.open(null)} />}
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
    this.#logLines.update(this.applet.language);
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    if (routeKey(event, this.view, this.applet.dialogue)) event.preventDefault();
  };

  readonly #closeMenu = (): void => {
    if (this.applet.dialogue.isMenuOpen) this.applet.dialogue.showMenu(false);
  };

  #status(): VNode {
    const { language, shown } = this.applet;
    const figures = [...this.view.figures(), { label: label('moves'), value: shown.moveCount }];
    return (
      <div key="status" class="status-slot">
        <div part="status">
          {figures.map((figure) => (
            <span key={figure.label('en')}>
              {figure.label(language)} <b>{figure.value}</b>{' '}
            </span>
          ))}
          <span key="time">
            {label('time')(language)} <b ref={this.#clockFace.attach} />
          </span>
        </div>
      </div>
    );
  }

  #message(): VNode {
    const { playback, assistant, dialogue, language } = this.applet;
    const { notice } = dialogue;
    const standing = this.view.standingNotice();
    if (standing?.topic !== this.#closedTopic) this.#closedTopic = undefined;

    if (playback.reel) return <PlaybackBar playback={playback} language={language} />;
    if (assistant.work && notice?.tone !== 'error') {
      return <NoticeBar notice={workNotice(assistant.work)} language={language} />;
    }
    const close = (): void => {
      if (!notice) this.#closedTopic = standing?.topic;
      assistant.suggestion = null;
      dialogue.dismiss();
    };
    const shown = notice ?? (this.#closedTopic ? null : standing);
    const canClose = notice !== null || shown?.topic !== undefined;
    return <NoticeBar notice={shown} language={language} dismiss={canClose ? close : undefined} />;
  }

  #log(): VNode {
    const { log, dialogue, language, redraw } = this.applet;
    const copy = async (): Promise<void> => {
      const isCopied = await this.#logLines.copy(language);
      dialogue.tell({ text: label(isCopied ? 'copied' : 'notCopied') });
    };
    const clear = (): void => {
      log.clear();
      redraw();
    };
    const commands: Command[] = [
      { name: 'copy-log', label: label('copyLog'), icon: ICONS.copy, run: copy },
      { name: 'clear-log', label: label('clearLog'), icon: ICONS.clear, run: clear },
    ];
    return (
      <div class="log-area">
        <div class="log-slot">
          <div
            part="log"
            role="log"
            aria-live="off"
            aria-label={label('log')(language)}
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
