const LAYER = 'dialog, .menu:not([hidden])';

/**
 * Takes the focus into a panel or menu that opens, and back out when it closes. It acts only
 * while the element has the focus, so that a script's calls never take it from the page.
 */
export class FocusKeeper {
  #focused: HTMLElement | null = null;
  #layer: Element | null = null;
  #opener: HTMLElement | null = null;

  constructor(private readonly host: HTMLElement) {}

  beforeRender(): void {
    this.#focused = this.host.shadowRoot?.activeElement as HTMLElement | null;
  }

  afterRender(): void {
    const layer = this.#find(LAYER);
    const previous = this.#layer;
    const focused = this.#focused;
    this.#layer = layer;
    if (!focused) return;

    if (layer && layer !== previous) {
      if (!previous) this.#opener = focused;
      focus(layer.querySelector<HTMLElement>('[tabindex], button'));
    } else if (!isUsable(focused)) {
      const opener = previous && this.#opener && isUsable(this.#opener) ? this.#opener : null;
      focus(opener ?? this.#find('.next-step button') ?? this.#find('.stage [tabindex="0"]'));
    }
  }

  #find(selector: string): HTMLElement | null {
    return this.host.shadowRoot?.querySelector<HTMLElement>(selector) ?? null;
  }
}

function isUsable(element: HTMLElement): boolean {
  return element.isConnected && !element.closest('[hidden], [inert]');
}

export function focus(element?: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}
