import { download } from '../hand-over.js';

/** Far above the longest save, and low enough that a film picked by mistake is never read. */
const MAX_FILE_BYTES = 10_000_000;

/**
 * Makes the Export and Import buttons carry the game to and from a file.
 *
 * @param {HTMLElement} game
 * @param {Element} tools
 * @param {import('../notice.js').Notice} notice
 */
export function offerFiles(game, tools, notice) {
  const picker = tools.querySelector('[type="file"]');

  tools.querySelector('[name="export"]').addEventListener('click', async () => {
    download(new File([await game.save()], `${game.localName}.json`, { type: 'application/json' }));
    notice.tell('exported');
  });

  tools.querySelector('[name="import"]').addEventListener('click', () => picker.click());

  picker.addEventListener('change', async () => {
    const [file] = picker.files;
    // Or else picking the same file again would not count as a change.
    picker.value = '';
    if (!file) return;
    if (file.size > MAX_FILE_BYTES) return notice.warn('fileTooLarge');
    try {
      await game.load(await file.text());
      notice.tell('imported');
    } catch (error) {
      notice.warn('notImported', error.message);
    }
  });
}
