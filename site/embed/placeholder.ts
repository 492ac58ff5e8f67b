import PLACEHOLDERS from '../../src/applet/placeholder.css' with { type: 'text' };
import type { Tag } from '../shared/games';

/** The rules of `applet-games.css` that hold this tag's place until its script has run. */
export function placeholderRules(tag: Tag): string {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(PLACEHOLDERS);
  const rules = [...sheet.cssRules].map(({ cssText }) => cssText.replace(/\s+/g, ' '));
  return rules.filter((rule) => rule.includes(tag)).join(' ');
}
