/**
 * Copies the text that an element shows. A page served without HTTPS has no clipboard, so the text
 * is selected too, ready to be copied by hand.
 *
 * @param {HTMLElement} source An input, or any element with text.
 * @param {import('./notice.js').Notice} notice
 */
export async function copyFrom(source, notice) {
  if (source instanceof HTMLInputElement) source.select();
  else getSelection().selectAllChildren(source);
  try {
    await navigator.clipboard.writeText(source.value ?? source.textContent);
    notice.tell('copied');
  } catch {
    notice.tell('copyByHand');
  }
}

/** Some browsers read the file only after asking the visitor where to put it. */
const DOWNLOAD_LIFETIME_MS = 60_000;

/** @param {File} file */
export function download(file) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME_MS);
}
