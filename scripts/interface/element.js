// Reads an element's public interface from its attribute tables, its classes and its style sheets.
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { checker, docsOf, exportedType, oneLine, program, signatureOf, textOf } from './program.js';

const byName = (list) => list.toSorted((one, other) => (one.name < other.name ? -1 : 1));
const dashed = (name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

function rowsOf(file, tableName) {
  const table = checker.getSymbolAtLocation(program.getSourceFile(file)).exports.get(tableName);
  return checker.getTypeOfSymbol(table).getProperties();
}

/** The members of a class that have a decorator, each with the options given to it. */
function decorated(classType, decoratorName) {
  return classType.getProperties().flatMap((member) => {
    const call = ts
      .getDecorators(member.valueDeclaration)
      ?.map(({ expression }) => expression)
      .find(({ expression }) => expression.text === decoratorName);
    const options = call?.arguments[0]?.properties.map((each) => [
      each.name.text,
      each.initializer.text,
    ]);
    return call ? [{ member, options: Object.fromEntries(options ?? []) }] : [];
  });
}

/** The `@part name - meaning` lines of a class's comment, and of its base's. */
function partsOf(classType) {
  return [classType, ...classType.getBaseTypes()]
    .flatMap(({ symbol }) => ts.getJSDocTags(symbol.valueDeclaration))
    .filter(({ tagName }) => tagName.text === 'part')
    .map(({ comment }) => /^(\S+) - (.*)/.exec(oneLine(comment)))
    .map(([, name, description]) => ({ name, description }));
}

/** The `@prop --name: meaning` lines in the comments of a folder's style sheets. */
function customPropertiesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.css'))
    .flatMap((name) => [
      ...readFileSync(`${folder}/${name}`, 'utf8').matchAll(/@prop (\S+): (.*)/g),
    ])
    .map(([, name, description]) => ({ name, description }));
}

/** One element, in the format of a custom elements manifest. */
export function elementOf(tag) {
  const folder = `src/components/${tag}`;
  const className = tag.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase());
  const classType = exportedType(`${folder}/${tag}.tsx`, className);
  // The public type is the more precise: the class shares its signatures with the other games.
  const publicType = exportedType(`entries/types/${tag}.ts`, `${className}Element`);
  const publicMember = ({ name }) => publicType.getProperty(name);
  const [, state] = /<(.*)>/.exec(signatureOf(publicMember({ name: 'getState' })).return.type.text);

  const fields = [
    ...rowsOf('src/applet/attributes/shared.ts', 'SHARED_ATTRIBUTES'),
    ...rowsOf(`${folder}/attributes.ts`, 'ATTRIBUTES'),
  ].map((row) => ({
    name: row.name,
    description: docsOf(row),
    type: { text: textOf(checker.getTypeOfSymbol(publicMember(row)).getNonNullableType()) },
  }));
  const methods = decorated(classType, 'Method').map(({ member }) => ({
    kind: 'method',
    name: member.name,
    description: docsOf(publicMember(member)) || docsOf(member),
    ...signatureOf(publicMember(member)),
  }));
  const events = decorated(classType, 'Event').map(({ member, options }) => {
    const detail = member.valueDeclaration.type.typeArguments[0].getText();
    const type = { text: `CustomEvent<${oneLine(detail).replace('GameState', state)}>` };
    return { name: options.eventName, description: docsOf(member), type };
  });

  return {
    kind: 'class',
    name: `${className}Element`,
    description: docsOf(classType.symbol),
    customElement: true,
    tagName: tag,
    attributes: byName(fields).map((field) => ({
      ...field,
      name: dashed(field.name),
      fieldName: field.name,
    })),
    members: [
      ...byName(fields).map((field) => ({
        kind: 'field',
        ...field,
        attribute: dashed(field.name),
      })),
      ...byName(methods),
    ],
    events: byName(events),
    cssParts: byName(partsOf(classType)),
    cssProperties: byName(['src/applet', folder].flatMap(customPropertiesIn)),
  };
}
