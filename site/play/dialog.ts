import { create } from '../shared/dom';
import { icon } from './icons';
import { texts } from './texts';

/** Opens a modal dialog, which leaves the page when it closes. */
export function openDialog(heading: string, ...content: (Node | string)[]): HTMLDialogElement {
  const close = create('button', { class: 'close', 'aria-label': texts().close }, icon('close'));
  const title = create('h2', { id: 'dialog-heading' }, heading);
  const dialog = create('dialog', { 'aria-labelledby': title.id }, title, ...content, close);
  close.addEventListener('click', () => dialog.close());
  dialog.addEventListener('close', () => dialog.remove());
  // A double click must not stack two.
  document.querySelector('dialog')?.remove();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Asks with a button for each answer. Gives the `value` of the one pressed, or else nothing. */
export function ask(heading: string, ...content: Node[]): Promise<string> {
  const dialog = openDialog(heading, create('form', { method: 'dialog' }, ...content));
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => resolve(dialog.returnValue));
  });
}
