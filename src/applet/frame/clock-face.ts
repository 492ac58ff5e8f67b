import { formatDuration, type Clock } from '../../game/clock';

/** Writes the time straight into its element, so that a tick redraws nothing else. */
export class ClockFace {
  #element?: HTMLElement;
  #timer?: number;

  constructor(private readonly clock: Clock) {}

  readonly attach = (element?: HTMLElement): void => {
    this.#element = element;
  };

  readonly update = (): void => {
    this.stop();
    const { elapsed, isRunning } = this.clock;
    const text = formatDuration(elapsed);
    if (this.#element && this.#element.textContent !== text) this.#element.textContent = text;
    if (isRunning) this.#timer = window.setTimeout(this.update, 1000 - (elapsed % 1000));
  };

  stop(): void {
    clearTimeout(this.#timer);
  }
}
