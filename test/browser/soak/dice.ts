import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Repeatable random choices. */
export function diceFrom(seed) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const between = (min, max) => uniformInt(generator, min, max);
  const pick = (items) => items[between(0, items.length - 1)];
  return {
    between,
    pick,
    fraction: () => between(0, 999) / 1000,
    /** One of the keys, as often as its weight. */
    weighted: (weights) =>
      pick(Object.entries(weights).flatMap(([key, weight]) => new Array(weight).fill(key))),
  };
}
