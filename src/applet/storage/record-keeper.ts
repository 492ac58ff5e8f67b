import type { Clock } from '../../game/clock';
import { readRecords, withGamePlayed, withGameWon, writeRecords } from '../../game/records';
import type { Ranking, Records } from '../../game/records';
import type { AnyPosition } from '../../game/rules';
import type { Advance, Session } from '../../game/session';
import type { Shelf } from './shelf';

/** In the order in which a game goes through them. */
export const ATTEMPTS = ['fresh', 'under-way', 'unranked'] as const;

/** Only the first, unassisted attempt at a random game counts; it is played from its first move. */
export type Attempt = (typeof ATTEMPTS)[number];

export class RecordKeeper<Position extends AnyPosition, Action> {
  attempt: Attempt = 'unranked';

  constructor(
    private readonly game: string,
    private readonly clock: Clock,
    private readonly ranking: Ranking<Position>,
    private readonly shelf: Shelf,
  ) {}

  follow(session: Session<Position, Action>): void {
    session.subscribe((happening) => {
      if (happening.kind === 'start') {
        // A restart before the first move is not a second attempt.
        const isUntried = happening.origin === 'restarted' && this.attempt === 'fresh';
        this.attempt = happening.origin === 'random' || isUntried ? 'fresh' : 'unranked';
      } else if (happening.kind === 'assist') {
        this.attempt = 'unranked';
      } else if (happening.kind === 'play' || happening.kind === 'redo') {
        this.#count(happening);
      }
    });
  }

  /** Takes account of how far another tab has got with the same game, which counts only once. */
  catchUp(elsewhere: Attempt): void {
    if (ATTEMPTS.indexOf(elsewhere) > ATTEMPTS.indexOf(this.attempt)) this.attempt = elsewhere;
  }

  get records(): Records {
    return this.shelf.read('records', (text) => readRecords(this.game, text)) ?? {};
  }

  reset(): void {
    this.#revise(() => ({}));
  }

  #count({ before, win }: Advance<Position, Action>): void {
    if (this.attempt === 'fresh') {
      this.attempt = 'under-way';
      this.#revise((records) => withGamePlayed(records, this.ranking.categoryOf(before)));
    }
    if (this.attempt === 'under-way' && win) {
      this.attempt = 'unranked';
      this.#revise((records) => withGameWon(records, this.ranking, win, this.clock.elapsed));
    }
  }

  #revise(change: (records: Records) => Records): void {
    this.shelf.update(
      'records',
      (text) => readRecords(this.game, text),
      (records = {}) => writeRecords(this.game, change(records)),
    );
  }
}
