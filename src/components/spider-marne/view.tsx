import { h, type VNode } from '@stencil/core';
import { sharedCommands, type SharedCommands } from '../../applet/commands';
import type { Figure, GameView } from '../../applet/definition';
import type { Command, Notice, Panel } from '../../applet/dialogue';
import { confirmation } from '../../applet/frame/panel';
import { interrupt } from '../../applet/interrupt';
import { WIN_LINE } from '../../game/log';
import { joined } from '../../game/wording';
import { isDeadEnd } from '../../spider/hints/dead-end';
import { buriablePiles } from '../../spider/moves';
import { dealsLeft, type Position } from '../../spider/position';
import { bonusStillPossible, scoreOf } from '../../spider/score';
import { statusOf, type SpiderDetails } from '../../spider/state';
import type { SpiderApplet } from './definition';
import { Hand } from './input/hand';
import { handleKey } from './input/keyboard';
import { deadEndWarning } from './narration';
import { newGamePanel } from './panels/new-game';
import { Outcome } from './panels/outcome';
import { opening } from './settings';
import { askIfWinnable, dealWinnable } from './solving';
import { Surface } from './table/surface';
import { TableView } from './table/table-view';
import { HELP } from './wording/help';
import { label, say } from './wording/labels';

const ICONS = {
  newGame: 'M6 3h12v18H6zM12 9v6M9 12h6',
  bury: 'M12 3v11M7 9l5 5 5-5M4 17v4h16v-4',
};

export class SpiderView implements GameView {
  readonly #hand: Hand;
  readonly #surface: Surface;
  readonly #table: TableView;
  #status: SpiderDetails['status'] = 'playing';
  #isDeadEnd = false;

  constructor(private readonly applet: SpiderApplet) {
    this.#hand = new Hand(applet);
    this.#surface = new Surface(applet.redraw);
    this.#table = new TableView(applet, this.#hand, this.#surface);
    applet.session.onChange(({ after }) => {
      this.#status = statusOf(after);
      this.#isDeadEnd = isDeadEnd(after);
    });
  }

  connect(signal: AbortSignal): void {
    this.#surface.connect(signal);
  }

  board(): VNode {
    const { session, playback, language } = this.applet;
    const hasEnded = this.#status !== 'playing' && !playback.replayed;
    return (
      <div key="stage" class="stage">
        {this.#table.render()}
        {hasEnded && (
          <Outcome position={session.position} offers={this.#nextSteps()} language={language} />
        )}
      </div>
    );
  }

  afterRender(): void {
    this.#table.afterRender();
  }

  toolbar(): Command[] {
    const { undo, hint } = this.#shared();
    return [this.#newGame(), undo, this.#bury(), ...hint];
  }

  menu(): Command[] {
    const { redo, solve, replay, about } = this.#shared();
    const isOver = this.#status !== 'playing' || this.#isDeadEnd;
    return [redo, this.#restart(), ...solve, ...(isOver ? replay : []), ...about];
  }

  figures(): Figure[] {
    const { shown } = this.applet;
    return [
      { label: label('score'), value: scoreOf(shown) },
      { label: label('stock'), value: dealsLeft(shown) },
    ];
  }

  standingNotice(): Notice {
    const { session, settings } = this.applet;
    const { lift, offset, isBurying } = this.#hand;
    if (this.#status === 'won') return { text: WIN_LINE, tone: 'plain' };
    if (this.#status === 'stuck') return { text: label('stuck'), tone: 'plain' };
    if (isBurying) return { text: label('chooseBury') };
    if (this.#isDeadEnd) {
      const text = deadEndWarning(session.position);
      return { text, offers: this.#nextSteps(), topic: 'dead-end' };
    }
    const canBuryLifted = lift && !offset && buriablePiles(session.position).includes(lift.from);
    if (canBuryLifted && settings.withoutControls) {
      return { text: label('canBury'), offers: [this.#bury()] };
    }
    return summary(session.position);
  }

  handleKey(event: KeyboardEvent): boolean {
    return handleKey(event, this.#hand, this.#surface);
  }

  async newGame({ winnable }: { winnable?: boolean } = {}): Promise<void> {
    const { session } = this.applet;
    const { suits } = session.position;
    if (!winnable) return session.begin(opening({ suits }).start, 'random');
    if (await dealWinnable(this.applet, suits)) return;
    throw new DOMException(label('searchStopped')(this.applet.language), 'AbortError');
  }

  get #isInProgress(): boolean {
    return this.#status === 'playing' && this.applet.session.game.history.played.length > 0;
  }

  #nextSteps(): Command[] {
    const { undo, replay } = this.#shared();
    const canBury = buriablePiles(this.applet.session.position).length > 0;
    const newGame = { ...this.#newGame(), isPrimary: !canBury };
    if (this.#status === 'won') return [...replay, newGame];
    return [
      ...(canBury ? [{ ...this.#bury(), isPrimary: true }] : []),
      ...(undo.isUnavailable ? [] : [undo]),
      this.#restart(),
      newGame,
    ];
  }

  #open(panel: Panel): void {
    interrupt(this.applet);
    this.applet.dialogue.open(panel);
  }

  #newGame(): Command {
    const run = (): void => this.#open(newGamePanel(this.applet, this.#isInProgress));
    return { name: 'new-game', label: label('newGame'), icon: ICONS.newGame, run };
  }

  #restart(): Command {
    const { restart } = this.#shared();
    const askFirst = (): void => this.#open(confirmation(restart, label('leaving')));
    return this.#isInProgress ? { ...restart, run: askFirst } : restart;
  }

  #bury(): Command {
    return {
      name: 'bury',
      label: label('bury'),
      icon: ICONS.bury,
      isUnavailable: this.applet.session.position.buried !== null,
      isPressed: this.#hand.isBurying,
      run: () => this.#hand.useSpecialRule(),
    };
  }

  #shared(): SharedCommands {
    return sharedCommands(this.applet, {
      help: HELP,
      solve: { label: label('solve'), run: (signal) => askIfWinnable(this.applet, signal) },
      records: { category: label('suits'), best: label('bestScore'), note: label('whatCounts') },
      undoBarrier: label('undoBarrier'),
    });
  }
}

/** Which game this is. With one suit the bonus cannot be lost, so it goes unsaid. */
function summary(position: Position): Notice {
  const { deal, suits } = position;
  const facts = [
    ...(deal === null ? [] : [say({ kind: 'deal', deal })]),
    say({ kind: 'suits', suits }),
    ...(suits === 1 ? [] : [say({ kind: 'bonus', isPossible: bonusStillPossible(position) })]),
  ];
  return { text: joined(facts, ' · '), tone: 'plain' };
}
