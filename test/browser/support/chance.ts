/** The date in every page. */
export const TODAY = '2027-03-14';

/** Runs in the page before its own scripts. */
export function fixDate(today) {
  window.Date = new Proxy(Date, {
    construct: (Date, args) => new Date(...(args.length > 0 ? args : [`${today}T12:00`])),
  });
}

/**
 * Runs in the page before its own scripts. The draws are the same at every run, but differ from tab
 * to tab and from load to load, as deals and the ids of games must.
 */
export function seedRandom(tabNumber) {
  // A window's name outlives its page, so it can count the loads.
  window.name += '.';
  let state = Math.imul(1000 * tabNumber + window.name.length, 0x2c1b3c6d);
  Math.random = () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  };
}
