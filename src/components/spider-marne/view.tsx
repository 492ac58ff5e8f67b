import { h, type VNode } from '@stencil/core';
import type { Command } from '../../applet/command';
import type { ChangeOf, Figure, GameView } from '../../applet/definition';
import type { Notice } from '../../applet/notices';
import { confirmation } from '../../applet/panels';
import { WIN_LINE } from '../../game/words';
import { joined } from '../../game/catalogue';
import { isDeadEnd } from '../../spider/hints/dead-end';
import { buriablePiles } from '../../spider/moves';
import { dealsLeft, type Position } from '../../spider/position';
import { bonusStillPossible, scoreOf } from '../../spider/score';
import { statusOf, type SpiderDetails } from '../../spider/state';
import type { Spider, SpiderContext } from './context';
import { Hand } from './input/hand';
import { effectOfKey } from './input/keyboard';
import { deadEndWarning } from './narration';
import { newGamePanel } from './panels/new-game';
import { Outcome } from './panels/outcome';
import { askIfWinnable } from './solving';
import { Surface } from './table/surface';
import { TableView } from './table/table-view';
import { say } from '../../spider/words';

const ICONS = {
  newGame: 'M6 3h12v18H6zM12 9v6M9 12h6',
  bury: 'M12 3v11M7 9l5 5 5-5M4 17v4h16v-4',
};

export class SpiderView implements GameView<Spider> {
  readonly #hand: Hand;
  readonly #surface: Surface;
  readonly #table: TableView;
  #status: SpiderDetails['status'] = 'playing';
  #isDeadEnd = false;

  constructor(private readonly context: SpiderContext) {
    this.#hand = new Hand(context);
    this.#surface = new Surface(() => context.redraw());
    this.#table = new TableView(context, this.#hand, this.#surface);
  }

  follow({ after }: ChangeOf<Spider>): void {
    this.#hand.reset();
    this.#status = statusOf(after);
    this.#isDeadEnd = isDeadEnd(after);
  }

  onHint(): void {
    this.#hand.release();
  }

  connect(signal: AbortSignal): void {
    this.#surface.connect(signal);
  }

  board(): VNode {
    const { position, isReplaying, language } = this.context;
    const hasEnded = this.#status !== 'playing' && !isReplaying;
    return (
      <div key="stage" class="stage">
        {this.#table.render()}
        {hasEnded && <Outcome position={position} offers={this.#nextSteps()} language={language} />}
      </div>
    );
  }

  afterRender(): void {
    this.#table.afterRender();
  }

  toolbar(): Command[] {
    const { undo, hint } = this.context.commands;
    return [this.#newGame(), undo, this.#bury(), ...hint];
  }

  menu(): Command[] {
    const { context } = this;
    const { redo, replay, about } = context.commands;
    const run = (): Promise<void> => askIfWinnable(context);
    const canSolve = !context.attributes.withoutHints && this.#status !== 'won';
    const solve = canSolve ? [context.command({ name: 'solve', label: say('solve'), run })] : [];
    const isOver = this.#status !== 'playing' || this.#isDeadEnd;
    return [redo, this.#restart(), ...solve, ...(isOver ? replay : []), ...about];
  }

  figures(): Figure[] {
    const { shown } = this.context;
    return [
      { label: say('score'), value: scoreOf(shown) },
      { label: say('stock'), value: dealsLeft(shown) },
    ];
  }

  standingNotice(): Notice {
    const { context } = this;
    const { lift, offset, isBurying } = this.#hand;
    if (this.#status === 'won') return { text: WIN_LINE, tone: 'plain' };
    if (this.#status === 'stuck') return { text: say('stuck'), tone: 'plain' };
    if (isBurying) return { text: say('chooseBury') };
    if (this.#isDeadEnd) {
      const text = deadEndWarning(context.position);
      return { text, offers: this.#nextSteps(), topic: 'dead-end' };
    }
    const canBuryLifted = lift && !offset && buriablePiles(context.position).includes(lift.from);
    if (canBuryLifted && context.attributes.withoutControls) {
      return { text: say('canBury'), offers: [this.#bury()] };
    }
    return summary(context.position);
  }

  effectOfKey(event: KeyboardEvent): (() => void) | null {
    return effectOfKey(event, this.#hand, this.#surface);
  }

  get #isInProgress(): boolean {
    return this.#status === 'playing' && this.context.hasMoved;
  }

  #nextSteps(): Command[] {
    const { undo, replay } = this.context.commands;
    const canBury = buriablePiles(this.context.position).length > 0;
    const newGame = { ...this.#newGame(), isPrimary: !canBury };
    if (this.#status === 'won') return [...replay, newGame];
    return [
      ...(canBury ? [{ ...this.#bury(), isPrimary: true }] : []),
      ...(undo.isUnavailable ? [] : [undo]),
      this.#restart(),
      newGame,
    ];
  }

  #newGame(): Command {
    const run = (): void => this.context.open(newGamePanel(this.context, this.#isInProgress));
    return this.context.command({
      name: 'new-game',
      label: say('newGame'),
      icon: ICONS.newGame,
      run,
    });
  }

  #restart(): Command {
    const { restart } = this.context.commands;
    const askFirst = (): void => this.context.open(confirmation(restart, say('leaving')));
    return this.#isInProgress ? this.context.command({ ...restart, run: askFirst }) : restart;
  }

  #bury(): Command {
    return this.context.command({
      name: 'bury',
      label: say('bury'),
      icon: ICONS.bury,
      isUnavailable: this.context.position.buried !== null,
      isPressed: this.#hand.isBurying,
      run: () => this.#hand.useSpecialRule(),
    });
  }
}

/** Which game this is. With one suit the bonus cannot be lost, so it goes unsaid. */
function summary(position: Position): Notice {
  const { deal, suits } = position;
  const facts = [
    ...(deal === null ? [] : [say('dealNumbered', { deal })]),
    say('suitCount', { suits }),
    ...(suits === 1 ? [] : [say(bonusStillPossible(position) ? 'bonusPossible' : 'bonusLost')]),
  ];
  return { text: joined(facts, ' · '), tone: 'plain' };
}
