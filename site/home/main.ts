import { followLanguage, language, passLanguageOn } from '../shared/language';
import { keepOffline } from '../shared/offline';
import { startPage } from '../shared/page';
import { forwardingAddress } from './forward';
import { texts } from './texts';

void forwardingAddress().then((address) => address && location.replace(address));

startPage(texts);
passLanguageOn();
followLanguage(showDate);
// An installed app stays open for days.
document.addEventListener('visibilitychange', showDate);
void keepOffline();

function showDate(): void {
  const today = new Date().toLocaleDateString(language(), { day: 'numeric', month: 'long' });
  for (const date of document.querySelectorAll('.date')) date.textContent = today;
}
