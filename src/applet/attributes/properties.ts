import { dashed, type AttributeTable } from './kinds';

type Listening = HTMLElement & { attributeChanged(): void };

/** What the page last gave each element, by property or by attribute. */
const given = new WeakMap<object, Map<string, unknown>>();

function give(element: Listening, name: string, value: unknown): void {
  given.set(element, (given.get(element) ?? new Map<string, unknown>()).set(name, value));
  element.attributeChanged();
}

function reflect(element: Element, name: string, value?: string | boolean | null): void {
  if ((value ?? false) === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? '' : String(value));
}

/** Gives an element's class a property for each name, which follows the dashed attribute. */
export function defineProperties(elementClass: { prototype: object }, table: AttributeTable): void {
  const { prototype } = elementClass;
  const names = Object.keys(table);
  for (const name of names) {
    Object.defineProperty(prototype, name, {
      enumerable: true,
      get(this: Listening) {
        return given.get(this)?.get(name);
      },
      set(this: Listening, value: string | boolean | null | undefined) {
        if (table[name].reflects) reflect(this, name, value);
        give(this, name, value);
      },
    });
  }
  const observedAttributes = names.map(dashed);
  Object.assign(elementClass, { observedAttributes });
  Object.assign(prototype, {
    attributeChangedCallback(this: Listening, attribute: string, _old: unknown, text: unknown) {
      give(this, names[observedAttributes.indexOf(attribute)], text);
    },
  });
}

/** A property that was set before the element was defined hides the real one: it moves there. */
export function adoptEarlyProperties(element: object, names: string[]): void {
  for (const name of names.filter((one) => Object.hasOwn(element, one))) {
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
