import { create, find } from '../shared/dom';
import { phrase } from '../shared/language';
import { Notice } from '../shared/notice';
import type { Offer, Way } from './review';

/** A picture's data and the placeholder's rules, which nobody needs to read. */
const BULK = /(data:image\/jpeg;base64,[^"]+|(?<=<style>).*(?=<\/style>))/;

/** The card of one way to hand over the game. */
export class WayCard {
  readonly notice: Notice;
  readonly button: HTMLElement;
  readonly code: HTMLElement | null;
  readonly #remark: HTMLElement;

  constructor(way: Way) {
    const card = find(`#${way}`);
    this.notice = new Notice(find('.notice', card));
    this.button = find('button', card);
    this.code = card.querySelector('.code');
    this.#remark = find('.remark', card);
  }

  show(offer: Offer): void {
    const remarks = offer.setup ? offer.cautions : [offer.obstacle];
    this.#remark.replaceChildren(...remarks.map((remark) => create('p', {}, phrase(remark))));
    this.#remark.classList.toggle('error', !offer.setup);
    // Not `disabled`: pressed, it says why and leads to the field.
    this.button.setAttribute('aria-disabled', String(!offer.setup));
    // "Copied" was said of other code.
    this.notice.clear();
    if (!offer.setup) this.showCode('');
  }

  /** The bulk is all there, to be copied, but takes one short line. */
  showCode(code: string): void {
    const parts = code
      .split(BULK)
      .map((part, index) => (index % 2 ? create('span', { class: 'bulk' }, part) : part));
    this.code?.replaceChildren(...parts);
    this.code?.toggleAttribute('hidden', !code);
  }
}
