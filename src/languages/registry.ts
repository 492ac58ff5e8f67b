type Sections = Readonly<Partial<Record<string, object>>>;

interface Registry {
  /** In the order in which they came, since a later one rewords an earlier. */
  readonly translations: { readonly language: string; readonly sections: Sections }[];
  readonly listeners: Set<() => void>;
}

const KEY = Symbol.for('applet-games.translations');

/** It is global, so that the games' scripts and the languages' can load in any order. */
export function registry(): Registry {
  return ((globalThis as { [KEY]?: Registry })[KEY] ??= { translations: [], listeners: new Set() });
}

/** `pt_BR` and `pt-br` are one language. */
export function normalTag(tag: string): string {
  return tag.trim().toLowerCase().replaceAll('_', '-');
}
