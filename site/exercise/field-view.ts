import { create } from '../shared/dom';
import { phrase, type Wording } from '../shared/language';
import { isSwitch, type Field } from './field';
import { choiceLabel, exerciseTexts, hintOf, labelOf } from './texts';

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const EXAMPLES: Record<string, string | undefined> = {
  board: '1 2 3\n4 5 6\n7 0 8',
  layout: 'KS QS | JS / AS / …',
  image: 'https://…/photo.jpg',
  'card-images': 'https://…/{rank}{suit}.png',
  daily: '2027-01-31',
  width: '600, 80%…',
  height: '500, 30em…',
};

const VERBATIM = { autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' };

/** One field of a form: its label, its control, its hint, and the place for what is wrong. */
export class FieldView {
  readonly element: HTMLElement;
  readonly control: Control;
  /** Where a button that belongs to the control goes. */
  readonly row: HTMLElement;
  readonly #remark: HTMLElement;
  /** A date is a box, for today's game, and a day, for another's. */
  readonly #day?: HTMLInputElement;
  readonly #swatch?: HTMLInputElement;

  constructor(
    readonly field: Field,
    onEdit: (value: string | undefined) => void,
  ) {
    const { name, kind } = field;
    const id = `field-${name}`;
    const hint = create('p', { class: 'hint', id: `${id}-hint` });
    hint.append(phrase(() => hintOf(name)));
    this.#remark = create('p', { class: 'remark', id: `${id}-remark`, 'aria-live': 'polite' });
    const described = { 'aria-describedby': `${this.#remark.id} ${hint.id}` };
    this.control = controlFor(field, { id, name, ...described });

    const label = create('label', { for: id });
    label.append(phrase(() => labelOf(name)));
    this.row = create('div', { class: 'row' }, this.control);
    if (kind === 'date') {
      this.#day = create('input', { placeholder: EXAMPLES[name] ?? '', ...described, ...VERBATIM });
      this.row.append(
        label,
        labelled(this.#day, () => exerciseTexts().day),
      );
    } else if (kind === 'flag') {
      this.row.append(label);
    } else if (kind === 'colour') {
      const swatch = (this.#swatch = create('input', { type: 'color' }));
      this.row.prepend(labelled(swatch, () => exerciseTexts().pickColour(labelOf(name))));
      // Only the colour finally chosen, and not each one on the way.
      swatch.addEventListener('change', () => onEdit((this.control.value = swatch.value)));
    }

    const heading = isSwitch(field) ? [] : [label];
    this.element = create('div', { class: `field ${kind}` }, ...heading, this.row);
    this.element.append(this.#remark, hint);
    this.element.addEventListener('input', ({ target }) => {
      if (target === this.control || target === this.#day) onEdit(this.#value());
    });
  }

  show(value: string | undefined): void {
    const { control } = this;
    const text = value ?? '';
    if (isSwitch(this.field)) {
      (control as HTMLInputElement).checked = value !== undefined;
      if (this.#day) this.#day.hidden = value === undefined;
      if (this.#day && value !== undefined && this.#day.value !== text) this.#day.value = text;
    } else if (control instanceof HTMLSelectElement) {
      control.value = text || String(this.field.default ?? '');
      // An address can hold a value that is not on offer. It shows, to be named as wrong.
      if (control.selectedIndex < 0) control.add(new Option(text, text, false, true));
    } else if (control.value !== text) {
      control.value = text;
    }
    if (this.#swatch) this.#swatch.value = /^#[\da-f]{6}$/i.test(text) ? text : '#808080';
  }

  /** A problem stops everything from being handed over, and a note does not. */
  remark(problem?: Wording, note?: Wording): void {
    const named = problem && (() => exerciseTexts().atField(labelOf(this.field.name), problem()));
    const wording = named ?? note;
    this.control.setAttribute('aria-invalid', String(Boolean(problem)));
    this.#remark.classList.toggle('error', Boolean(problem));
    // Said again, it would be read aloud again.
    if (this.#remark.textContent === wording?.()) return;
    this.#remark.replaceChildren(...(wording ? [phrase(wording)] : []));
  }

  #value(): string | undefined {
    const { control, field } = this;
    if (!isSwitch(field)) {
      const isDefault = field.kind === 'choice' && control.value === String(field.default);
      return isDefault ? undefined : control.value || undefined;
    }
    return (control as HTMLInputElement).checked ? (this.#day?.value ?? '') : undefined;
  }
}

function controlFor(field: Field, attributes: Record<string, string>): Control {
  if (isSwitch(field)) return create('input', { ...attributes, type: 'checkbox', ...VERBATIM });
  if (field.choices) {
    const options = field.choices.map(String).map((value) => {
      const label = phrase(() => choiceLabel(field.name, value));
      return create('option', { value }, label);
    });
    return create('select', { ...attributes, autocomplete: 'off' }, ...options);
  }
  const placeholder = EXAMPLES[field.name] ?? String(field.default ?? '');
  const common = { ...attributes, ...VERBATIM, placeholder };
  if (field.kind === 'notation') return create('textarea', { ...common, rows: '3' });
  // Not type="number", which hides from the page what it cannot read.
  const inputmode = field.kind === 'integer' ? 'numeric' : field.kind === 'url' ? 'url' : 'text';
  return create('input', { ...common, inputmode });
}

function labelled(control: HTMLElement, wording: Wording): HTMLElement {
  const words = create('span', { class: 'unseen' }, phrase(wording));
  return create('label', { class: 'bare' }, words, control);
}
