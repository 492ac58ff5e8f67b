import { createGame, findWin } from '../exercise/opening';
import { exerciseTexts } from '../exercise/texts';
import { find } from '../shared/dom';
import { phrase, type Wording } from '../shared/language';
import { choiceOf, isFixed, type Setup } from './setup';
import { texts } from './texts';

type Finding = Awaited<ReturnType<typeof findWin>>;

/** The line under the preview: who gets which game, and whether it can be won. */
export class AboutGame {
  readonly #line = find('#about');
  readonly #button = find('[name="solve"]');
  #setup?: Setup;
  #choice = '';
  #search = new AbortController();
  #finding?: Promise<Finding>;

  constructor() {
    this.#button.addEventListener('click', () => void this.solve());
  }

  /** @param obstacle Why there is no setup. */
  async show(setup?: Setup, obstacle: Wording = () => ''): Promise<void> {
    const choice = setup ? JSON.stringify([setup.tag, choiceOf(setup)]) : '';
    if (choice === this.#choice && setup) return;
    this.#search.abort();
    this.#search = new AbortController();
    [this.#setup, this.#choice, this.#finding] = [setup, choice, undefined];
    this.#button.hidden = !setup || !isFixed(setup);
    if (!setup) return this.#say(obstacle);

    const state = await createGame(setup.tag, choiceOf(setup)).getState();
    if (choice !== this.#choice) return;
    if ('solvable' in state && !state.solvable) this.#say(() => texts().impossible);
    else if ('shuffled' in state && !state.shuffled) this.#say(() => texts().startsSolved);
    else if (isFixed(setup)) this.#say(() => texts().sameForAll);
    else this.#say(() => texts()['daily' in setup.attributes ? 'sameEachDay' : 'differentForEach']);
  }

  /** Searches once for each game. */
  async solve(): Promise<Finding> {
    if (!this.#setup) return 'unknown';
    const { signal } = this.#search;
    this.#say(() => texts().searching);
    this.#finding ??= findWin(createGame(this.#setup.tag, choiceOf(this.#setup)), signal);
    const finding = await this.#finding;
    if (signal.aborted) return 'unknown';
    this.#say(() => sentenceFor(finding));
    return finding;
  }

  #say(wording: Wording): void {
    this.#line.replaceChildren(phrase(wording));
  }
}

function sentenceFor(finding: Finding): string {
  if (typeof finding === 'string') return texts()[finding];
  const { moveCount, score, isProved } = finding;
  if (score !== undefined) return texts().wonWithScore(score);
  return exerciseTexts()[isProved ? 'shortest' : 'bestFound'](moveCount);
}
