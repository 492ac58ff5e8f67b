import { GAMES } from '../games.js';
import { phrase } from '../language.js';

/**
 * Gives the form one control for each of a game's attributes.
 *
 * @param {HTMLFormElement} form
 * @param {import('../games.js').Tag} tag
 */
export function fillForm(form, tag) {
  form.replaceChildren(...GAMES[tag].fields.map(labelledControl));
  form.elements.lang.value = document.documentElement.lang;
  // A game of Spider is too long to lose to a reload.
  if (tag === 'spider-marne') form.elements['storage-key'].value = 'spider';
}

/**
 * @param {HTMLFormElement} form
 * @returns {import('../games.js').Attributes} Those that are filled in or ticked.
 */
export function attributesIn(form) {
  const isSet = (control) => (control.type === 'checkbox' ? control.checked : control.value.trim());
  const controls = [...form.elements].filter(isSet);
  return Object.fromEntries(controls.map(({ name, value }) => [name, value.trim()]));
}

/**
 * @param {import('../games.js').Field} field
 * @returns {HTMLLabelElement}
 */
function labelledControl(field) {
  const label = document.createElement('label');
  label.classList.toggle('flag', Boolean(field.isFlag));
  label.classList.toggle('wide', Boolean(field.isWide));
  label.append(phrase(field.name), Object.assign(controlFor(field), { name: field.name }));
  return label;
}

/**
 * @param {import('../games.js').Field} field
 * @returns {HTMLInputElement | HTMLSelectElement}
 */
function controlFor({ options, range, isFlag, isUrl, example = '' }) {
  if (options) {
    const select = document.createElement('select');
    for (const [value, label] of Object.entries(options)) {
      select.add(new Option(label, value, false, value === ''));
    }
    return select;
  }
  const input = document.createElement('input');
  if (isFlag) return Object.assign(input, { type: 'checkbox', value: '' });
  if (isUrl) input.inputMode = 'url';
  if (range) Object.assign(input, { type: 'number', min: range[0], max: range[1] });
  return Object.assign(input, { placeholder: example, spellcheck: false, autocapitalize: 'off' });
}
