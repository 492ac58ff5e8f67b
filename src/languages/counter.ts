type Counter = (count: number, singular: string, plural?: string) => string;

/** Makes the function that puts a number before its noun: `0 coup`, but `0 moves`. */
export function counter(language: string): Counter {
  const rules = new Intl.PluralRules(language);
  return (count, singular, plural = `${singular}s`) =>
    `${count} ${rules.select(count) === 'one' ? singular : plural}`;
}
