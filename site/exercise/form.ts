import { create } from '../shared/dom';
import { GAME_PAGES, type Tag } from '../shared/games';
import { phrase } from '../shared/language';
import { sharedTexts } from '../shared/texts';
import type { Field, Problems, Values } from './field';
import { FieldView } from './field-view';
import { exerciseTexts } from './texts';

/** Where the fields of a game go, by the element that holds them. */
export type Layout = (tag: Tag) => [HTMLElement, readonly Field[]][];

/**
 * A game and its fields. The values are the truth and the controls show them, so that what was
 * typed for one game is still there after a look at the other.
 */
export class ExerciseForm {
  #tag: Tag;
  #values: Values;
  readonly #views = new Map<string, FieldView>();
  readonly #radios = new Map<Tag, HTMLInputElement>();
  readonly #layout: Layout;
  readonly #onChange: (name: string) => void;

  /** @param onChange Hears of each edit, by the field's name, which is `game` for the game. */
  constructor(tag: Tag, values: Values, layout: Layout, onChange: (name: string) => void) {
    this.#tag = tag;
    this.#values = values;
    this.#layout = layout;
    this.#onChange = onChange;
  }

  get tag(): Tag {
    return this.#tag;
  }

  get values(): Readonly<Values> {
    return this.#values;
  }

  /** Draws the choice of game in this element, and the fields in theirs. */
  draw(gameChoice: HTMLElement): void {
    gameChoice.append(
      create(
        'legend',
        {},
        phrase(() => exerciseTexts().game),
      ),
    );
    for (const tag of (Object.keys(GAME_PAGES) as Tag[]).sort()) {
      const id = `game-${tag}`;
      const radio = create('input', { type: 'radio', name: 'game', value: tag, id });
      radio.autocomplete = 'off';
      radio.addEventListener('change', () => this.replace(tag, this.#values));
      this.#radios.set(tag, radio);
      gameChoice.append(
        radio,
        create(
          'label',
          { for: id },
          phrase(() => sharedTexts()[tag]),
        ),
      );
    }
    this.#arrange();
  }

  replace(tag: Tag, values: Values): void {
    this.#tag = tag;
    this.#values = values;
    this.#arrange();
    this.#onChange('game');
  }

  /** Changes a value without reporting an edit. */
  set(name: string, value: string | undefined): void {
    if (value === undefined) delete this.#values[name];
    else this.#values[name] = value;
    this.#views.get(name)?.show(value);
  }

  edit(name: string, value: string | undefined): void {
    this.set(name, value);
    this.#onChange(name);
  }

  view(name: string): FieldView | undefined {
    return this.#views.get(name);
  }

  remark(problems: Problems, notes?: Problems): void {
    for (const [name, view] of this.#views) {
      view.remark(problems.get(name), notes?.get(name));
      if (problems.has(name)) view.element.closest('details')?.setAttribute('open', '');
    }
  }

  #arrange(): void {
    for (const [tag, radio] of this.#radios) radio.checked = tag === this.#tag;
    this.#views.clear();
    for (const [holder, fields] of this.#layout(this.#tag)) {
      const views = fields.map((field) => new FieldView(field, this.edit.bind(this, field.name)));
      for (const view of views) {
        view.show(this.#values[view.field.name]);
        this.#views.set(view.field.name, view);
      }
      holder.replaceChildren(...views.map(({ element }) => element));
    }
  }
}
