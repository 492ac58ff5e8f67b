import { h, type VNode } from '@stencil/core';
import { sharedCommands, type SharedCommands } from '../../applet/commands';
import type { Figure, GameView } from '../../applet/definition';
import type { Command, Notice } from '../../applet/dialogue';
import { Pictures } from '../../applet/pictures';
import { isGoal } from '../../fifteen/board';
import { isSolvable, parityOf } from '../../fifteen/parity';
import { fifteenRules } from '../../fifteen/rules';
import { formatDuration } from '../../game/clock';
import { BoardView } from './board-view';
import type { FifteenApplet } from './definition';
import { HELP } from './help';
import { FifteenInput } from './input';
import { shuffle } from './settings';
import { compareWithShortest, explainParity, solveOnBoard } from './solving';
import { label, say } from './wording';

const SHUFFLE_ICON = 'M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3';

export class FifteenView implements GameView {
  readonly #input: FifteenInput;
  readonly #pictures: Pictures;
  #numbersOverPicture = false;
  /** Kept when play goes on, since a fast hand often presses one key too many. */
  #lastWin: { moves: number; time: string } | null = null;

  constructor(private readonly applet: FifteenApplet) {
    const { session, clock } = applet;
    this.#input = new FifteenInput(applet);
    this.#pictures = new Pictures('image', applet);
    session.onChange(({ kind, after }) => {
      const isWinUndone = after.moveCount < (this.#lastWin?.moves ?? 0);
      if (kind === 'start' || isWinUndone) this.#lastWin = null;
      if (!session.isWon || (kind === 'undo' && this.#lastWin)) return;
      this.#lastWin = { moves: after.moveCount, time: formatDuration(clock.elapsed) };
    });
  }

  board(): VNode {
    const { shown, hinted, settings, language } = this.applet;
    const picture = settings.image ? this.#pictures.get(settings.image) : null;
    return (
      <BoardView
        board={shown.board}
        isWon={fifteenRules.isWon(shown)}
        hint={hinted}
        input={this.#input}
        picture={picture}
        hasNumbers={!picture || this.#numbersOverPicture}
        language={language}
      />
    );
  }

  toolbar(): Command[] {
    const { undo, hint } = this.#shared();
    const run = (): void => this.newGame();
    return [{ name: 'new-game', label: label('shuffle'), icon: SHUFFLE_ICON, run }, undo, ...hint];
  }

  menu(): Command[] {
    const { session, settings } = this.applet;
    const { redo, restart, solve, replay, about } = this.#shared();
    const numbers: Command = {
      name: 'numbers',
      label: label('numbers'),
      isPressed: this.#numbersOverPicture,
      run: () => (this.#numbersOverPicture = !this.#numbersOverPicture),
    };
    return [
      redo,
      restart,
      ...solve,
      ...(session.isWon ? replay : []),
      ...(settings.image ? [numbers] : []),
      ...about,
    ];
  }

  figures(): Figure[] {
    return [];
  }

  standingNotice(): Notice | null {
    const { applet } = this;
    const { board } = applet.session.position;
    if (this.#lastWin) {
      const text = say({ kind: 'won', ...this.#lastWin });
      return { text, tone: 'success', offers: this.#afterWin(this.#lastWin.moves) };
    }
    if (!isSolvable(board)) {
      const why = { name: 'why', label: label('why'), run: (): void => explainParity(applet) };
      return {
        text: say({ kind: 'unsolvable', ...parityOf(board) }),
        offers: [why],
        topic: 'unsolvable',
      };
    }
    if (!isGoal(board)) return { text: label('goal'), tone: 'plain' };
    return applet.settings.withoutControls ? null : { text: label('invitation'), tone: 'plain' };
  }

  handleKey(event: KeyboardEvent): boolean {
    return this.#input.handleKey(event);
  }

  newGame(): void {
    const { session, settings } = this.applet;
    const { start, origin } = shuffle(session.position.board, settings.shuffleMoves);
    session.begin(start, origin);
  }

  #afterWin(moves: number): Command[] {
    const { applet } = this;
    const { replay } = this.#shared();
    if (applet.settings.withoutHints || isGoal(applet.session.game.start.board)) return replay;
    const run = (): Promise<void> => compareWithShortest(applet, moves);
    return [{ name: 'compare', label: label('compare'), run }, ...replay];
  }

  #shared(): SharedCommands {
    return sharedCommands(this.applet, {
      help: HELP,
      solve: { run: (signal) => solveOnBoard(this.applet, signal) },
      records: { category: label('size'), best: label('fewestMoves'), note: label('whatCounts') },
    });
  }
}
