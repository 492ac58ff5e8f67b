/** The calls of SCORM 1.2's runtime that a lesson needs. Each answers with a text. */
export interface Api {
  LMSInitialize(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ''): string;
  LMSFinish(empty: ''): string;
}

export interface Progress {
  readonly suspendData: string;
  readonly mark: number;
  readonly isComplete: boolean;
}

/** The platform puts `API` on a window above the lesson's, or above the one that opened it. */
export function findApi(lesson: Window): Api | undefined {
  const windows = [...withAncestors(lesson), ...withAncestors(lesson.top?.opener as Window | null)];
  return windows.map(apiOn).find(Boolean);
}

function withAncestors(window?: Window | null): Window[] {
  if (!window) return [];
  return [window, ...(window.parent === window ? [] : withAncestors(window.parent))];
}

function apiOn(window: Window & { API?: Api }): Api | undefined {
  try {
    return window.API;
  } catch {
    // A window of another origin.
    return undefined;
  }
}

/** `HH:MM:SS.ss` */
export function timespan(milliseconds: number): string {
  const hundredths = Math.floor(milliseconds / 10);
  const [hours, minutes, seconds, rest] = [
    hundredths / 360_000,
    (hundredths / 6000) % 60,
    (hundredths / 100) % 60,
    hundredths % 100,
  ].map((part) => String(Math.floor(part)).padStart(2, '0'));
  return `${hours}:${minutes}:${seconds}.${rest}`;
}

/** Some platforms answer with a boolean, in spite of the standard. */
const succeeded = (answer: string): boolean => String(answer) === 'true';

/** One visit of a student to the lesson. What they have earned is never taken back. */
export class Visit {
  readonly suspendData: string;
  readonly #api: Api;
  readonly #startTime = performance.now();
  #bestMark: number;
  #isComplete: boolean;
  #hasEnded = false;

  /** Gives nothing if the platform refuses. */
  static begin(api: Api): Visit | undefined {
    return succeeded(api.LMSInitialize('')) ? new Visit(api) : undefined;
  }

  private constructor(api: Api) {
    this.#api = api;
    this.suspendData = api.LMSGetValue('cmi.suspend_data');
    this.#bestMark = Number(api.LMSGetValue('cmi.core.score.raw')) || 0;
    this.#isComplete = ['completed', 'passed'].includes(api.LMSGetValue('cmi.core.lesson_status'));
  }

  get bestMark(): number {
    return this.#bestMark;
  }

  /** Says whether the platform took it all. */
  report({ suspendData, mark, isComplete }: Progress): boolean {
    if (this.#hasEnded) return false;
    this.#bestMark = Math.max(this.#bestMark, mark);
    this.#isComplete ||= isComplete;
    const values = {
      'cmi.suspend_data': suspendData,
      // Otherwise a platform may forget the data.
      'cmi.core.exit': 'suspend',
      'cmi.core.lesson_status': this.#isComplete ? 'completed' : 'incomplete',
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.score.raw': String(this.#bestMark),
      'cmi.core.session_time': timespan(performance.now() - this.#startTime),
    };
    const answers = Object.entries(values).map(([name, text]) => this.#api.LMSSetValue(name, text));
    return [...answers, this.#api.LMSCommit('')].every(succeeded);
  }

  end(): void {
    if (!this.#hasEnded) this.#api.LMSFinish('');
    this.#hasEnded = true;
  }
}
