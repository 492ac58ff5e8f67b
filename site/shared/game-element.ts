import { create } from './dom';
import { pick, type Attributes, type Tag } from './games';

/** The languages that the games speak with a further script. */
const FURTHER_LANGUAGE = /^(es|de)\b/;

/** Anyone can write an address, so only the game's own attributes are taken from it. */
export function attributesInAddress(tag: Tag): Attributes {
  const { observedAttributes } = customElements.get(tag) as CustomElementConstructor & {
    observedAttributes: string[];
  };
  return pick(new URLSearchParams(location.search), [...observedAttributes, 'lang']);
}

/** A game as large as the box that it is put in. */
export function fillingGame<Name extends Tag>(
  tag: Name,
  attributes: Attributes,
): HTMLElementTagNameMap[Name] {
  const further = FURTHER_LANGUAGE.exec(attributes.lang?.trim().toLowerCase() ?? '')?.[0];
  if (further) document.head.append(create('script', { src: `build/languages/${further}.js` }));
  return create(tag, { ...attributes, width: '100%', height: '100%' });
}
