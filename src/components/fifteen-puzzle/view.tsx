import { h, type VNode } from '@stencil/core';
import type { Command } from '../../applet/command';
import type { ChangeOf, Figure, GameView } from '../../applet/definition';
import type { Notice } from '../../applet/notices';
import { isGoal } from '../../fifteen/board';
import { isSolvable, parityOf } from '../../fifteen/parity';
import { fifteenRules } from '../../fifteen/rules';
import { formatDuration } from '../../game/clock';
import { say as sayShared } from '../../game/words';
import { BoardView } from './board-view';
import type { Fifteen, FifteenContext } from './context';
import { FifteenInput } from './input';
import { newGame } from './new-game';
import { compareWithShortest, explainParity, solveOnBoard } from './solving';
import { say } from '../../fifteen/words';

const SHUFFLE_ICON = 'M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3';

export class FifteenView implements GameView<Fifteen> {
  readonly #input: FifteenInput;
  /** Kept when play goes on, since a fast hand often presses one key too many. */
  #lastWin: { moves: number; time: string } | null = null;

  constructor(private readonly context: FifteenContext) {
    this.#input = new FifteenInput(context);
  }

  follow({ kind, after }: ChangeOf<Fifteen>): void {
    this.#input.letGo();
    const isWinUndone = after.moveCount < (this.#lastWin?.moves ?? 0);
    if (kind === 'start' || isWinUndone) this.#lastWin = null;
    if (!fifteenRules.isWon(after) || (kind === 'undo' && this.#lastWin)) return;
    this.#lastWin = { moves: after.moveCount, time: formatDuration(this.context.elapsed) };
  }

  board(): VNode {
    const { context } = this;
    const { shown, hint, attributes, language } = context;
    const picture = attributes.image ? context.picture('image', attributes.image) : null;
    return (
      <BoardView
        board={shown.board}
        isWon={fifteenRules.isWon(shown)}
        hint={hint?.action ?? null}
        input={this.#input}
        picture={picture}
        hasNumbers={!picture || context.preference('numbers')}
        language={language}
      />
    );
  }

  toolbar(): Command[] {
    const { context } = this;
    const { undo, hint } = context.commands;
    const run = (): void => newGame({}, context);
    return [{ name: 'new-game', label: say('shuffle'), icon: SHUFFLE_ICON, run }, undo, ...hint];
  }

  menu(): Command[] {
    const { context } = this;
    const { image, withoutHints } = context.attributes;
    const { redo, restart, replay, about } = context.commands;
    const isWon = fifteenRules.isWon(context.position);
    const run = (): Promise<void> => solveOnBoard(context);
    const solve = context.command({ name: 'solve', label: sayShared('solve'), run });
    const numbers: Command = {
      name: 'numbers',
      label: say('numbers'),
      isPressed: context.preference('numbers'),
      run: () => context.prefer('numbers', !context.preference('numbers')),
    };
    return [
      redo,
      restart,
      ...(isWon || withoutHints ? [] : [solve]),
      ...(isWon ? replay : []),
      ...(image ? [numbers] : []),
      ...about,
    ];
  }

  figures(): Figure[] {
    return [];
  }

  standingNotice(): Notice | null {
    const { context } = this;
    const { board } = context.position;
    if (this.#lastWin) {
      const text = say('won', this.#lastWin);
      return { text, tone: 'success', offers: this.#afterWin(this.#lastWin.moves) };
    }
    if (!isSolvable(board)) {
      const why = { name: 'why', label: say('why'), run: (): void => explainParity(context) };
      return {
        text: say('unsolvable', parityOf(board)),
        offers: [why],
        topic: 'unsolvable',
      };
    }
    if (!isGoal(board)) return { text: say('goal'), tone: 'plain' };
    return context.attributes.withoutControls ? null : { text: say('invitation'), tone: 'plain' };
  }

  effectOfKey(event: KeyboardEvent): (() => void) | null {
    return this.#input.effectOfKey(event);
  }

  #afterWin(moves: number): Command[] {
    const { context } = this;
    const { replay } = context.commands;
    if (context.attributes.withoutHints || isGoal(context.start.board)) return replay;
    const run = (): Promise<void> => compareWithShortest(context, moves);
    return [{ name: 'compare', label: say('compare'), run }, ...replay];
  }
}
