const simplified = (name: string): string => name.replace(/[\s_-]/g, '').toLowerCase();

/** The value of an applet-style `<param>` child. `SHUFFLE_MOVES` names `shuffleMoves` too. */
export function paramOf(element: Element, name: string): string | undefined {
  // Every call of a method asks this of each attribute.
  if (!element.firstElementChild) return undefined;
  const param = [...element.children].find(
    (child) =>
      child.localName === 'param' &&
      simplified(child.getAttribute('name') ?? '') === simplified(name),
  );
  return param && (param.getAttribute('value') ?? '');
}

/** What the page gives for an attribute: its property, else a param. */
export function givenText(element: Element, name: string): string | undefined {
  const property = Reflect.get(element, name) as
    string | number | boolean | unknown[] | null | undefined;
  const value = property ?? paramOf(element, name);
  return Array.isArray(value) ? JSON.stringify(value) : value?.toString();
}
