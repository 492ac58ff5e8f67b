/** The board's one stop for the Tab key. */
export const BOARD = '.stage [tabindex="0"]';
/** A panel or the menu. They share a class, which is quicker to seek than two selectors. */
const POPUP = '.popup';
const ENTRANCE = '.panel-body, [role=menuitem], [part~=pause]';

/**
 * Takes the focus into a panel, menu or timeline that opens, back out when it closes, and to the
 * board of a new game. It acts only while the element has the focus, so that a script's calls never
 * take it from the page.
 */
export class FocusKeeper {
  #focused: HTMLElement | null = null;
  #layer: Element | null = null;
  #opener: HTMLElement | null = null;
  #game?: string;

  constructor(
    private readonly host: HTMLElement,
    private readonly onEnter: (layer: Element) => void,
  ) {}

  beforeRender(): void {
    this.#focused = this.host.shadowRoot?.activeElement as HTMLElement | null;
  }

  /** `game` is the id of the game in progress. */
  afterRender(game: string): void {
    const layer = this.#find(POPUP) ?? this.#find('.timeline');
    const [previous, focused, isNewGame] = [this.#layer, this.#focused, game !== this.#game];
    this.#layer = layer;
    this.#game = game;
    if (!focused) return;

    if (layer && layer !== previous) {
      const isTimeline = layer.matches('.timeline');
      if (isTimeline || !previous) this.#opener = isTimeline ? null : focused;
      focus(layer.querySelector<HTMLElement>(ENTRANCE));
      this.onEnter(layer);
    } else if (isNewGame && !layer) {
      focus(this.#find(BOARD));
    } else if (!isUsable(focused)) {
      const opener = previous && this.#opener && isUsable(this.#opener) ? this.#opener : null;
      const within = layer?.querySelector<HTMLElement>(ENTRANCE);
      focus(within ?? opener ?? this.#find('.next-step button') ?? this.#find(BOARD));
    }
  }

  #find(selector: string): HTMLElement | null {
    return this.host.shadowRoot?.querySelector<HTMLElement>(selector) ?? null;
  }
}

function isUsable(element: HTMLElement): boolean {
  return element.isConnected && !element.closest('[inert]');
}

export function focus(element?: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}
