import fc from 'fast-check';

/** Checks a property on the same cases at every run. */
export function forAll(arbitraries, check, numRuns = 100) {
  fc.assert(fc.property(...arbitraries, check), { seed: 1879, numRuns });
}

/** Numbers that pick one legal action after another. */
export function choices(maxLength) {
  return fc.array(fc.nat(9999), { maxLength, size: 'max' });
}

/** One of the samples, with a few stretches cut out, doubled or replaced by one of the scraps. */
export function damaged(samples, scraps) {
  const scrap = fc.oneof(
    fc.constantFrom(null, '', ...scraps),
    fc.constantFrom(...scraps),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(4), scrap), {
    minLength: 1,
    maxLength: 3,
  });
  return fc.tuple(fc.constantFrom(...samples), edits).map(([sample, changes]) =>
    changes.reduce((text, [place, length, put]) => {
      const start = place % (text.length + 1);
      const cut = text.slice(start, start + length);
      return text.slice(0, start) + (put ?? cut + cut) + text.slice(start + length);
    }, sample),
  );
}
