// The buttons that some fields have beside their control.
import { pickWith } from '../exercise/files';
import type { ExerciseForm } from '../exercise/form';
import { create } from '../shared/dom';
import { phrase, type Wording } from '../shared/language';
import { PICTURE_FILE } from './address';
import { texts } from './texts';

/** Short enough to read out to a class. */
const HIGHEST_DRAW = 9999;

function button(name: string, wording: Wording): HTMLButtonElement {
  return create('button', { class: 'button', name }, phrase(wording));
}

/** Adds them to the fields that the form has just drawn. */
export function addFieldExtras(form: ExerciseForm, takePicture: (files: File[]) => void): void {
  for (const name of ['seed', 'deal']) {
    const draw = button('draw', () => texts().draw);
    draw.addEventListener('click', () => {
      form.edit(name, String(1 + Math.floor(Math.random() * HIGHEST_DRAW)));
    });
    form.view(name)?.row.append(draw);
  }

  const pick = button('pick-picture', () => texts().pickPicture);
  const input = pickWith(pick, { accept: 'image/*', name: 'picture' }, takePicture);
  const remove = button('remove-picture', () => texts().removePicture);
  remove.addEventListener('click', () => {
    form.edit(PICTURE_FILE, undefined);
    pick.focus();
  });
  const picked = create('div', { class: 'row picked' }, create('span'), remove);
  const picker = create(
    'div',
    { class: 'row drop' },
    pick,
    phrase(() => texts().dropPicture),
    input,
  );
  form.view('image')?.row.before(picker, picked);
}

/** A picture from disk takes the place of the address. */
export function showPickedPicture(form: ExerciseForm): void {
  const view = form.view('image');
  const picked = view?.element.querySelector<HTMLElement>('.picked');
  if (!view || !picked) return;
  const name = form.values[PICTURE_FILE];
  picked.firstElementChild!.textContent = name ?? '';
  picked.hidden = !name;
  view.row.hidden = Boolean(name);
}
