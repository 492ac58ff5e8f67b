import { geometryOf, type Geometry } from './geometry';

/** Follows the size of the felt, from whenever it first shows. */
export class Surface {
  /** Until it is measured, a guess. */
  geometry: Geometry = geometryOf(840, 600);
  readonly #observer: ResizeObserver;
  #element?: HTMLElement;

  constructor(redraw: () => void) {
    this.#observer = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width === 0 || contentRect.height === 0) return;
      this.geometry = geometryOf(contentRect.width, contentRect.height);
      redraw();
    });
  }

  readonly attach = (element?: HTMLElement): void => {
    if (element && element !== this.#element) this.#observer.observe(element);
    this.#element = element;
  };

  connect(signal: AbortSignal): void {
    if (this.#element) this.#observer.observe(this.#element);
    signal.addEventListener('abort', () => this.#observer.disconnect());
  }

  focusPile(pile: number): void {
    this.#element
      ?.querySelectorAll<HTMLElement>('[part=pile]')
      [pile].focus({ preventScroll: true });
  }
}
