import { fail, ok, type Result } from '../game/result';
import { itemsOf } from '../game/text';
import type { Direction, Slide } from './moves';

export interface BadSlide {
  readonly kind: 'bad-slide';
}

/** `DR2U` is three tokens. A word with anything else in it stays whole, to be named as it is. */
export function splitSlides(text: string): string[] {
  return itemsOf(text).flatMap((word) =>
    /^\d|[^udlr\d]/i.test(word) ? word : word.split(/(?=\D)/),
  );
}

export function readSlide(token: string): Result<Slide, BadSlide> {
  const [, letter, digits] = /^([UDLR])(\d{0,9})$/.exec(token.toUpperCase()) ?? [];
  const count = digits ? Number(digits) : 1;
  return letter && count > 0
    ? ok({ direction: letter as Direction, count })
    : fail({ kind: 'bad-slide' });
}

export function readSlides(text: string): Result<Slide[], BadSlide> {
  const slides: Slide[] = [];
  for (const token of splitSlides(text)) {
    const slide = readSlide(token);
    if (!slide.ok) return slide;
    slides.push(slide.value);
  }
  return ok(slides);
}

export function writeSlide({ direction, count }: Slide): string {
  return count === 1 ? direction : `${direction}${count}`;
}

export function writeSlides(slides: readonly Slide[]): string {
  return slides.map(writeSlide).join(' ');
}
