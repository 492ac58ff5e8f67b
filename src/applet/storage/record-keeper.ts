import type { Clock } from '../../game/clock';
import { readRecords, withGamePlayed, withGameWon, writeRecords } from '../../game/records';
import type { Ranking, Records } from '../../game/records';
import type { AnyPosition } from '../../game/rules';
import type { Advance, Happening } from '../../game/session';
import type { Store } from './store';

/** In the order in which a game goes through them. */
export const ATTEMPTS = ['fresh', 'under-way', 'unranked'] as const;

/** Only the first, unassisted attempt at a random game counts; it is played from its first move. */
export type Attempt = (typeof ATTEMPTS)[number];

export class RecordKeeper<Position extends AnyPosition> {
  #attempt: Attempt = 'unranked';

  constructor(
    private readonly game: string,
    private readonly clock: Clock,
    private readonly ranking: Ranking<Position>,
    private readonly store: Store,
  ) {}

  get attempt(): Attempt {
    return this.#attempt;
  }

  follow(happening: Happening<Position, unknown>): void {
    if (happening.kind === 'start') {
      // A restart before the first move is not a second attempt.
      const isUntried = happening.origin === 'restarted' && this.#attempt === 'fresh';
      this.#attempt = happening.origin === 'random' || isUntried ? 'fresh' : 'unranked';
    } else if (happening.kind === 'assist') {
      this.#attempt = 'unranked';
    } else if (happening.kind === 'play' || happening.kind === 'redo') {
      this.#count(happening);
    }
  }

  resume(attempt: Attempt): void {
    this.#attempt = attempt;
  }

  /** Takes account of how far another tab has got with the same game, which counts only once. */
  catchUp(elsewhere: Attempt): void {
    if (ATTEMPTS.indexOf(elsewhere) > ATTEMPTS.indexOf(this.#attempt)) this.#attempt = elsewhere;
  }

  get records(): Records {
    return this.store.read('records', (text) => readRecords(this.game, text)) ?? {};
  }

  reset(): void {
    this.#revise(() => ({}));
  }

  #count({ before, win }: Advance<Position, unknown>): void {
    if (this.#attempt === 'fresh') {
      this.#attempt = 'under-way';
      this.#revise((records) => withGamePlayed(records, this.ranking.categoryOf(before)));
    }
    if (this.#attempt === 'under-way' && win) {
      this.#attempt = 'unranked';
      this.#revise((records) => withGameWon(records, this.ranking, win, this.clock.elapsed));
    }
  }

  #revise(change: (records: Records) => Records): void {
    this.store.update(
      'records',
      (text) => readRecords(this.game, text),
      (records = {}) => writeRecords(this.game, change(records)),
    );
  }
}
