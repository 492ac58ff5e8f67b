import type { Message } from './catalogue';
import { say } from './words';

export const MAX_LINES = 5000;
export const MAX_LINES_AT_ONCE = 500;

/** The latest lines. They stay messages, so that they follow a change of language. */
export class Log {
  readonly #onLine: (line: Message) => void;
  #lines: Message[] = [];
  #written = 0;

  constructor(onLine: (line: Message) => void) {
    this.#onLine = onLine;
  }

  get lines(): readonly Message[] {
    return this.#lines;
  }

  /** How many lines there have ever been, from which a view can tell which are new to it. */
  get written(): number {
    return this.#written;
  }

  add(lines: Iterable<Message>): void {
    const added = abridged(lines);
    this.#lines.push(...added);
    this.#lines.splice(0, this.#lines.length - MAX_LINES);
    this.#written += added.length;
    for (const line of added) this.#onLine(line);
  }

  clear(): void {
    this.#lines = [];
  }
}

function abridged(lines: Iterable<Message>): Message[] {
  const ring: Message[] = [];
  let count = 0;
  for (const line of lines) ring[count++ % MAX_LINES_AT_ONCE] = line;
  if (count <= MAX_LINES_AT_ONCE) return ring;
  const oldest = count % MAX_LINES_AT_ONCE;
  const leftOut = say('linesLeftOut', { count: count - MAX_LINES_AT_ONCE });
  return [leftOut, ...ring.slice(oldest), ...ring.slice(0, oldest)];
}
