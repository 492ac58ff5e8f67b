import { GAMES } from '../games.js';
import { elementOf } from './element.js';
import { functionsOf } from './source.js';

const pathOf = (entry) => `dist/modules/${entry}.js`;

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
