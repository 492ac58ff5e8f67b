import { create } from '../shared/dom';

type Take = (files: File[]) => void;

/** Makes a button open the system's file dialog. Gives the input, which the page must hold. */
export function pickWith(
  button: HTMLElement,
  attributes: Record<string, string>,
  take: Take,
): HTMLInputElement {
  const input = create('input', { type: 'file', hidden: '', ...attributes });
  button.addEventListener('click', () => input.click());
  input.addEventListener('change', () => {
    const files = [...(input.files ?? [])];
    // So that the same file can be picked again.
    input.value = '';
    if (files.length > 0) take(files);
  });
  return input;
}

/** Takes files dropped anywhere on the page: one that missed a target would replace the page. */
export function takeDrops(take: Take): void {
  const hasFiles = (event: DragEvent): boolean =>
    event.dataTransfer?.types.includes('Files') ?? false;
  const { classList } = document.body;
  addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    classList.add('dragged-over');
  });
  addEventListener('dragleave', () => classList.remove('dragged-over'));
  addEventListener('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    classList.remove('dragged-over');
    take([...(event.dataTransfer?.files ?? [])]);
  });
}
