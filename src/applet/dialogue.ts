import type { VNode } from '@stencil/core';
import type { Language, Message } from '../game/wording';

/** Something that the player can do with a button. */
export interface Command {
  /** Also the button's part. */
  readonly name: string;
  readonly label: Message;
  /** Path data on a 24 by 24 grid. */
  readonly icon?: string;
  /** An unavailable command can still be pressed, and may then say why it does nothing. */
  readonly isUnavailable?: boolean;
  readonly isPressed?: boolean;
  readonly isPrimary?: boolean;
  run(): unknown;
}

export interface Notice {
  readonly text: Message;
  /** A `plain` notice is a quiet reminder, which a very small element leaves out. */
  readonly tone?: 'plain' | 'error' | 'success';
  readonly offers?: readonly Command[];
  /** What a screen reader says, where the text would not read well. */
  readonly spoken?: Message;
  /** A standing notice with a topic can be closed, and stays closed while the topic stands. */
  readonly topic?: string;
}

/** Covers the element, and only the element, until it is closed. */
export interface Panel {
  readonly title: Message;
  body(language: Language): VNode | VNode[];
  /** Stays in view above the offers, however the body is scrolled. */
  warning?(): Message | null;
  /** Each closes the panel, unless it returns `false`. */
  readonly offers?: readonly Command[];
}

/** What the element is saying to the player, apart from the game itself. */
export class Dialogue {
  notice: Notice | null = null;
  panel: Panel | null = null;
  isMenuOpen = false;
  /** `turn` lets a screen reader tell a sentence said twice from one said once. */
  speech: { readonly text: Message; readonly turn: number } | null = null;

  constructor(private readonly redraw: () => void) {}

  tell(notice: Notice): void {
    this.notice = notice;
    this.speak(notice.spoken ?? notice.text);
  }

  speak(text: Message): void {
    this.speech = { text, turn: (this.speech?.turn ?? 0) + 1 };
    this.redraw();
  }

  dismiss(): void {
    this.notice = null;
    this.redraw();
  }

  open(panel: Panel | null): void {
    this.panel = panel;
    this.redraw();
  }

  showMenu(isOpen: boolean): void {
    this.isMenuOpen = isOpen;
    this.redraw();
  }
}
