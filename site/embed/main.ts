import { takeDrops } from '../exercise/files';
import { ExerciseForm } from '../exercise/form';
import { markingOf, needsShortest } from '../exercise/marking-fields';
import { find } from '../shared/dom';
import { copyFrom, download } from '../shared/hand-over';
import { chooseLanguage, followLanguage, language } from '../shared/language';
import { startPage } from '../shared/page';
import { AboutGame } from './about';
import { formInAddress, languageInHistory, PICTURE_FILE, putInAddress } from './address';
import { checkLinkOf, htmlCode, iframeCode, linkOf } from './code';
import { offlinePage, scormFile } from './downloads';
import { addFieldExtras, showPickedPicture } from './field-extras';
import { groupsOf } from './fields';
import { PictureSource } from './picture-source';
import { Preview } from './preview';
import { reviewOf, WAYS, type Review, type Way } from './review';
import { languageScriptOf, type Setup } from './setup';
import { drawKey, isDrawnKey } from './storage-key';
import { texts } from './texts';
import { WayCard } from './way-card';

const earlierLanguage = languageInHistory();
if (earlierLanguage && earlierLanguage !== language()) chooseLanguage(earlierLanguage);
startPage(texts);

const { tag, values } = formInAddress();
const form = new ExerciseForm(
  tag,
  { lang: language(), 'storage-key': drawKey(tag), ...values },
  (tag) => Object.entries(groupsOf(tag)).map(([name, fields]) => [find(`#${name}-fields`), fields]),
  onEdit,
);
const pictures = new PictureSource();
const preview = new Preview(find('#preview'));
const about = new AboutGame();
const cards = Object.fromEntries(WAYS.map((way) => [way, new WayCard(way)])) as Record<
  Way,
  WayCard
>;

/** Settles when the page has caught up with the latest edit. */
let review: Promise<Review>;
let editCount = 0;

function onEdit(name: string): void {
  if (name === 'game') addFieldExtras(form, takePicture);
  const isOtherGame = name === 'game' || form.view(name)?.field.choosesGame;
  if (isOtherGame && isDrawnKey(form.values['storage-key'])) {
    form.set('storage-key', drawKey(form.tag));
  }
  review = update();
}

function takePicture([file]: File[]): void {
  if (!form.view('image')) return;
  pictures.pick(file);
  form.edit(PICTURE_FILE, file.name);
}

async function update(): Promise<Review> {
  const edit = ++editCount;
  const { tag, values } = form;
  putInAddress(tag, values);
  showPickedPicture(form);

  // Only a picture that takes time keeps the page waiting.
  const waiting = setTimeout(() => edit === editCount && show(reviewOf(tag, values, 'pending')));
  const picture = await pictures.stateOf(tag, values);
  clearTimeout(waiting);
  if (edit !== editCount) return review;

  const latest = reviewOf(tag, values, picture);
  show(latest);
  const { setup } = latest.offers.iframe;
  if (setup) {
    void preview.size().then((size) => {
      if (edit === editCount) cards.iframe.showCode(iframeCode(setup, size));
    });
  }
  return latest;
}

function show({ problems, notes, preview: setup, offers }: Review): void {
  form.remark(problems, notes);
  preview.show(setup);
  void about.show(setup, offers.html.setup ? undefined : offers.html.obstacle);
  for (const way of WAYS) cards[way].show(offers[way]);
  if (offers.html.setup) cards.html.showCode(htmlCode(offers.html.setup));
  if (offers.link.setup) cards.link.showCode(linkOf(offers.link.setup));

  const languageScript = setup && languageScriptOf(setup);
  showLink('#download-script', `build/${form.tag}.js`);
  showLink('#download-language', languageScript && `build/languages/${languageScript}`);
  showLink('#open-check', setup && checkLinkOf(setup));
}

function showLink(selector: string, href = ''): void {
  Object.assign(find(selector), { href, hidden: !href });
}

async function handOver(way: Way): Promise<void> {
  const { offers, problems } = await review;
  const offer = offers[way];
  const { code, notice } = cards[way];
  if (!offer.setup) {
    const [firstWrong = ''] = problems.keys();
    const field = form.view(firstWrong)?.element;
    if (field)
      find(':is(input, select, textarea, button):not([hidden], [hidden] *)', field).focus();
    return notice.warn(() => texts().nothingHandedOver);
  }
  if (way === 'iframe') cards.iframe.showCode(iframeCode(offer.setup, await preview.size()));
  if (code) return copyFrom(code, notice);

  try {
    const file = await (way === 'page' ? offlinePage(offer.setup) : markedPackage(offer.setup));
    if (!file) return notice.warn(() => texts().noShortest);
    download(file);
    notice.tell(() => texts().downloaded(file.name));
  } catch {
    notice.warn(() => texts().notDownloaded);
  }
}

/** Gives nothing if the mark needs a shortest solution, and there is none. */
async function markedPackage(setup: Setup): Promise<File | undefined> {
  let shortest;
  if (needsShortest(setup.tag, setup.marking)) {
    cards.scorm.notice.tell(() => texts().searching);
    const finding = await about.solve();
    if (typeof finding !== 'string') shortest = finding.moveCount;
  }
  const marking = markingOf(setup.tag, setup.marking, shortest);
  return marking && scormFile(setup, marking);
}

form.draw(find('.game-choice'));
addFieldExtras(form, takePicture);
takeDrops(takePicture);
for (const way of WAYS) cards[way].button.addEventListener('click', () => void handOver(way));

// The game's language follows the page's, unless it was set apart.
let pageLanguage = language();
followLanguage(() => {
  if (form.values.lang === pageLanguage || !form.values.lang) form.set('lang', language());
  pageLanguage = language();
  review = update();
});
