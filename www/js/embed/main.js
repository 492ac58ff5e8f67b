import { copyFrom, download } from '../hand-over.js';
import { startTranslating } from '../language.js';
import { Notice } from '../notice.js';
import { htmlCode, iframeCode } from './code.js';
import { attributesIn, fillForm } from './form.js';
import { offlinePage } from './offline-page.js';
import { showPreview } from './preview.js';

const byId = (id) => document.getElementById(id);
const noticeBy = (element) => new Notice(element.closest('.card'));
const form = byId('settings');
const chosenTag = () => document.querySelector('[name="game"]:checked').value;

/** @returns {import('../games.js').Setup} */
const currentSetup = () => ({ tag: chosenTag(), attributes: attributesIn(form) });

function updatePreview() {
  showPreview(byId('preview'), currentSetup());
}

function updateCode() {
  const setup = currentSetup();
  byId('html-code').textContent = htmlCode(setup);
  byId('iframe-code').textContent = iframeCode(setup);
  byId('download-script').href = `build/${setup.tag}.js`;
  // "Copied" was said of other code.
  for (const card of document.querySelectorAll('.ways .card')) new Notice(card).clear();
}

function showChosenGame() {
  fillForm(form, chosenTag());
  updatePreview();
  updateCode();
}

/** @param {Notice} notice */
async function downloadOfflinePage(notice) {
  try {
    const { file, lacksPictures } = await offlinePage(currentSetup());
    download(file);
    if (lacksPictures) notice.warn('downloadedWithoutPictures');
    else notice.tell('downloaded');
  } catch {
    notice.warn('notDownloaded');
  }
}

startTranslating();
showChosenGame();

document.querySelector('.game-choice').addEventListener('change', showChosenGame);
document.querySelector('.languages').addEventListener('click', () => {
  form.elements.lang.value = document.documentElement.lang;
  updatePreview();
  updateCode();
});
form.addEventListener('change', updatePreview);
form.addEventListener('input', ({ target }) => {
  // An address waits until it is finished, or each of its beginnings would be fetched.
  if (target.inputMode !== 'url') updatePreview();
  updateCode();
});
for (const kind of ['html', 'iframe']) {
  const code = byId(`${kind}-code`);
  byId(`copy-${kind}`).addEventListener('click', () => copyFrom(code, noticeBy(code)));
}
byId('download-page').addEventListener('click', ({ target }) =>
  downloadOfflinePage(noticeBy(target)),
);
