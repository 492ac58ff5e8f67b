import { attributeFields, attributeProblems } from '../exercise/attributes';
import { filledIn, valuesIn, type Field, type Values } from '../exercise/field';
import { pickWith } from '../exercise/files';
import { ExerciseForm } from '../exercise/form';
import { MARKING_FIELDS, markingOf, markingProblems } from '../exercise/marking-fields';
import { createGame, findWin, openingOf } from '../exercise/opening';
import { exerciseTexts, labelOf } from '../exercise/texts';
import { find } from '../shared/dom';
import { addressOf, isTag, type Tag } from '../shared/games';
import { phrase, type Wording } from '../shared/language';
import { Notice } from '../shared/notice';
import { sharedTexts } from '../shared/texts';
import { MAX_FILE_MB, MEGABYTE } from './limits';
import type { Standard } from './rows';
import { texts } from './texts';
import { gameIn, parseWebPage } from './web-page';

const choosingFields = (tag: Tag): Field[] =>
  attributeFields(tag).filter(({ choosesGame }) => choosesGame);

const fieldsOf = (tag: Tag): Field[] => [...choosingFields(tag), ...MARKING_FIELDS[tag]];

/** The exercise as the teacher gives it: in the address, by its file, or field by field. */
export class Exercise {
  readonly #form: ExerciseForm;
  readonly #notice = new Notice(find('#exercise-file .notice'));
  readonly #onStandard: (standard?: Standard) => void;
  #search = new AbortController();

  /** @param onStandard Hears what the results must be held against, each time that changes. */
  constructor(onStandard: (standard?: Standard) => void) {
    this.#onStandard = onStandard;
    const query = new URLSearchParams(location.search);
    const game = query.get('game');
    const tag = isTag(game) ? game : 'fifteen-puzzle';
    this.#form = new ExerciseForm(
      tag,
      valuesIn(query, fieldsOf(tag)),
      (tag) => [[find('#exercise .fields'), fieldsOf(tag)]],
      () => void this.#edited(),
    );
    this.#form.draw(find('#exercise .game-choice'));
    const button = find('[name="exercise"]');
    button.after(pickWith(button, { accept: '.html,.htm' }, ([file]) => void this.#read(file)));
    void this.#establish();
  }

  async #read(file: File): Promise<void> {
    const isReadable = file.size <= MAX_FILE_MB * MEGABYTE;
    const page = parseWebPage(isReadable ? await file.text().catch(() => '') : '');
    const game = gameIn(page);
    if (!game) return this.#notice.warn(() => texts().notAnExercise(file.name));

    const tag = game.localName as Tag;
    const attributes = [...game.attributes].map(({ name, value }): [string, string] => [
      name.replace(/^data-/, ''),
      value,
    ]);
    this.#form.replace(tag, valuesIn(attributes, fieldsOf(tag)));
    this.#notice.tell(() => texts().exerciseRead(file.name));
  }

  async #edited(): Promise<void> {
    const { tag, values } = this.#form;
    const lang = new URLSearchParams(location.search).get('lang');
    const query = { game: tag, ...filledIn(values, fieldsOf(tag)), ...(lang && { lang }) };
    history.replaceState(null, '', addressOf('', query));
    this.#notice.clear();
    await this.#establish();
  }

  async #establish(): Promise<void> {
    this.#search.abort();
    const { signal } = (this.#search = new AbortController());
    const { tag } = this.#form;
    const values = { ...this.#form.values };
    const conclude = (standard: Standard | undefined, ...sentences: Wording[]): void => {
      if (signal.aborted) return;
      find('#standard').replaceChildren(phrase(() => sentences.map((say) => say()).join(' ')));
      this.#onStandard(standard);
    };

    const attributes = filledIn(values, choosingFields(tag));
    const problems = new Map([
      ...attributeProblems(tag, attributes),
      ...markingProblems(tag, values),
    ]);
    this.#form.remark(problems);
    if (problems.size > 0) return conclude(undefined, () => texts().badStandard);

    const game = createGame(tag, attributes);
    const { start, isAssigned } = await openingOf(game);
    if (!isAssigned) return conclude(undefined, () => texts().noStandard);

    const standard = { tag, start, marking: markingOf(tag, values) };
    const summary = (): string => summaryOf(tag, attributes);
    if (tag !== 'fifteen-puzzle') return conclude(standard, summary);

    conclude(standard, summary, () => texts().searching);
    const win = await findWin(game, signal);
    if (win === 'unknown') return conclude(standard, summary);
    if (win === 'impossible') return conclude(standard, summary, () => texts().impossible);
    conclude(
      { ...standard, shortest: win, marking: markingOf(tag, values, win.moveCount) },
      summary,
      () => exerciseTexts()[win.isProved ? 'shortest' : 'bestFound'](win.moveCount),
    );
  }
}

const LONGEST_VALUE = 48;

function summaryOf(tag: Tag, attributes: Values): string {
  const settings = Object.entries(attributes).map(([name, value]) => {
    const line = value.replace(/\s*\n\s*/g, ' / ');
    const excerpt = line.length > LONGEST_VALUE ? `${line.slice(0, LONGEST_VALUE)}…` : line;
    return value ? exerciseTexts().atField(labelOf(name), excerpt) : labelOf(name);
  });
  return `${[sharedTexts()[tag], ...settings].join(' · ')}.`;
}
