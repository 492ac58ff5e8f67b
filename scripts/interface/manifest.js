import { readFileSync } from 'node:fs';
import { GAMES } from '../games.js';
import { functionsOf, methodOf } from './source.js';

const { components } = JSON.parse(readFileSync('.stencil/docs.json', 'utf8'));

const unwrapped = (docs) => docs.replaceAll('\n', ' ');
const described = ({ name, docs }) => ({ name, description: unwrapped(docs) });
const pathOf = (entry) => `dist/modules/${entry}.js`;

/** One element, in the format of a custom elements manifest. */
export function elementOf(tag) {
  const { docs, props, methods, events, parts, styles } = components.find((c) => c.tag === tag);
  const fieldOf = (prop) => ({ ...described(prop), type: { text: prop.complexType.original } });
  const [, state] = /^Promise<(.*)>$/.exec(methodOf(tag, 'getState').return.type.text);
  return {
    kind: 'class',
    name: `${tag.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase())}Element`,
    description: unwrapped(docs),
    customElement: true,
    tagName: tag,
    attributes: props.map((prop) => ({ ...fieldOf(prop), name: prop.attr, fieldName: prop.name })),
    members: [
      ...props.map((prop) => ({ kind: 'field', ...fieldOf(prop), attribute: prop.attr })),
      ...methods.map((each) => ({
        kind: 'method',
        ...described(each),
        ...methodOf(tag, each.name),
      })),
    ],
    events: events.map(({ event, docs, complexType }) => ({
      ...described({ name: event, docs }),
      type: { text: `CustomEvent<${complexType.original.replace('GameState', state)}>` },
    })),
    cssParts: parts.map(described),
    cssProperties: styles.map(described),
  };
}

function elementModule({ tag }) {
  const element = elementOf(tag);
  const declaration = { name: element.name, module: pathOf(tag) };
  return {
    kind: 'javascript-module',
    path: pathOf(tag),
    declarations: [element],
    exports: [{ kind: 'custom-element-definition', name: tag, declaration }],
  };
}

function rulesModule({ rules }) {
  const path = pathOf(rules);
  const functions = functionsOf(rules);
  return {
    kind: 'javascript-module',
    path,
    declarations: functions.map((each) => ({ kind: 'function', ...each })),
    exports: functions.map(({ name }) => ({
      kind: 'js',
      name,
      declaration: { name, module: path },
    })),
  };
}

export function manifest() {
  const modules = [...GAMES.map(elementModule), ...GAMES.map(rulesModule)];
  return JSON.stringify({ schemaVersion: '2.1.0', modules }, null, 2);
}
