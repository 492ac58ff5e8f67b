/** Puts the frame on the whole screen or, where the browser refuses, as on iPhones, the window. */
export class FullScreen {
  #fillsWindow = false;

  constructor(
    private readonly host: HTMLElement,
    private readonly redraw: () => void,
  ) {}

  get isOn(): boolean {
    return this.#fillsWindow || !!this.host.shadowRoot?.fullscreenElement;
  }

  /** Whether it would change anything. */
  get isOffered(): boolean {
    const { fullscreenEnabled, defaultView } = this.host.ownerDocument;
    return (
      fullscreenEnabled || this.isOn || this.host.offsetHeight < (defaultView?.innerHeight ?? 0)
    );
  }

  readonly toggle = async (): Promise<void> => {
    const { ownerDocument: page, shadowRoot } = this.host;
    if (shadowRoot?.fullscreenElement) return page.exitFullscreen();
    if (page.fullscreenEnabled) return shadowRoot?.querySelector('.frame')?.requestFullscreen();
    this.#fillsWindow = !this.#fillsWindow;
    this.redraw();
  };
}
