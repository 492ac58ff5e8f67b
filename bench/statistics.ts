/** The standard normal quantile for 95% confidence. */
const Z = 1.959964;

/** A 95% confidence interval. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

function sorted(values: readonly number[]): number[] {
  return [...values].sort((a, b) => a - b);
}

/** The value below which a `share` (0 to 1) of the sample lies, interpolated; NaN if it is empty. */
export function percentile(values: readonly number[], share: number): number {
  if (values.length === 0) return NaN;
  const ordered = sorted(values);
  const place = share * (ordered.length - 1);
  const below = ordered[Math.floor(place)];
  const above = ordered[Math.ceil(place)];
  // Equal neighbours may be infinite, and their difference would then be NaN.
  return below === above ? below : below + (above - below) * (place % 1);
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** Wilson's interval for a proportion, which stays honest near 0 and 1. */
function wilsonInterval(successes: number, trials: number): Interval {
  if (trials === 0) return { low: 0, high: 1 };
  const centre = successes + Z ** 2 / 2;
  const margin = Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4);
  const scale = trials + Z ** 2;
  return {
    low: Math.max(0, (centre - margin) / scale),
    high: Math.min(1, (centre + margin) / scale),
  };
}

/**
 * An interval for the median that assumes no distribution: the number of values below the true
 * median is binomial, which says how many places to go either side of the middle. Under six values
 * it is the sample's whole range, with less than 95% confidence.
 */
function medianInterval(values: readonly number[]): Interval {
  if (values.length === 0) return { low: NaN, high: NaN };
  const ordered = sorted(values);
  const count = ordered.length;
  const leftOut = Math.max(0, Math.floor((count - Z * Math.sqrt(count) - 1) / 2));
  return { low: ordered[leftOut], high: ordered[count - 1 - leftOut] };
}

/** Such as `19/20 = 95.0% (76.4% to 99.1%)`. */
export function describeShare(successes: number, trials: number): string {
  if (trials === 0) return '0/0';
  const { low, high } = wilsonInterval(successes, trials);
  const [share, from, to] = [successes / trials, low, high].map((part) => (100 * part).toFixed(1));
  return `${successes}/${trials} = ${share}% (${from}% to ${to}%)`;
}

/** Such as `104 (101 to 109)`. */
export function describeMedian(values: readonly number[]): string {
  if (values.length === 0) return 'none';
  const { low, high } = medianInterval(values);
  const [middle, from, to] = [median(values), low, high].map((value) => +value.toFixed(1));
  return `${middle} (${from} to ${to})`;
}

/** For games played in pairs, each 1, 0 or -1. Such as `+4.0 points (+0.5 to +7.5) in 500 pairs`. */
export function describeDifference(differences: readonly number[]): string {
  const { length } = differences;
  if (length < 2) return 'too few pairs';
  const mean = differences.reduce((sum, each) => sum + each, 0) / length;
  const variance = differences.reduce((sum, each) => sum + (each - mean) ** 2, 0) / (length - 1);
  const margin = Z * Math.sqrt(variance / length);
  const [middle, from, to] = [mean, mean - margin, mean + margin].map(
    (share) => (share > 0 ? '+' : '') + (100 * share).toFixed(1),
  );
  return `${middle} points (${from} to ${to}) in ${length} pairs`;
}
