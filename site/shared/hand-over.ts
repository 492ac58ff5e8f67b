import { create } from './dom';
import type { Notice } from './notice';
import { sharedTexts } from './texts';

/** Some browsers read the file only after asking the visitor where to put it. */
const DOWNLOAD_LIFETIME_MS = 60_000;

/**
 * Copies the text that an input or any other element shows. A page served without HTTPS has no
 * clipboard, so the text is selected too, ready to be copied by hand.
 */
export async function copyFrom(source: HTMLElement, notice: Notice): Promise<void> {
  const isInput = source instanceof HTMLInputElement;
  if (isInput) source.select();
  else getSelection()?.selectAllChildren(source);
  try {
    await navigator.clipboard.writeText(isInput ? source.value : source.textContent);
    notice.tell(() => sharedTexts().copied);
  } catch {
    notice.tell(() => sharedTexts().copyByHand);
  }
}

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  create('a', { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
}
