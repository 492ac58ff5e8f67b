// Asks TypeScript about the public types.
import ts from 'typescript';
import { GAMES } from '../games.js';

const ELEMENT_TYPES = 'entries/types/applet-games.ts';
const rulesEntry = (rules) => `src/${rules}/index.ts`;

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const program = ts.createProgram(
  [ELEMENT_TYPES, ...GAMES.map(({ rules }) => rulesEntry(rules))],
  ts.convertCompilerOptionsFromJson(config.compilerOptions, '.').options,
);
const checker = program.getTypeChecker();

const FORMAT =
  ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType;
const oneLine = (text) => text.replace(/\s+/g, ' ').trim();
const textOf = (type) => checker.typeToString(type, undefined, FORMAT).replaceAll('; }', ' }');
const docsOf = (symbol) =>
  oneLine(ts.displayPartsToString(symbol.getDocumentationComment(checker)));

function exportsOf(file) {
  const module = checker.getSymbolAtLocation(program.getSourceFile(file));
  return checker.getExportsOfModule(module).map((symbol) => ({
    name: symbol.name,
    symbol: symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
  }));
}

function publicType(name) {
  const { symbol } = exportsOf(ELEMENT_TYPES).find((exported) => exported.name === name);
  return checker.getDeclaredTypeOfSymbol(symbol);
}

function parameterOf({ valueDeclaration: declaration }) {
  const type = textOf(checker.getTypeFromTypeNode(declaration.type));
  // A destructured parameter has no name, so it takes the last word of its type.
  const name = declaration.name.text ?? /[A-Z][a-z]*$/.exec(type)[0].toLowerCase();
  return { name, type: { text: type }, optional: checker.isOptionalParameter(declaration) };
}

/** A function's parameters and result, as a custom elements manifest writes them. */
function signatureOf(symbol) {
  const [signature] = checker.getTypeOfSymbol(symbol).getCallSignatures();
  return {
    parameters: signature.parameters.map(parameterOf),
    return: { type: { text: textOf(signature.getReturnType()) } },
  };
}

function memberOf(tag, name) {
  const tags = checker.resolveName('HTMLElementTagNameMap', undefined, ts.SymbolFlags.Type, false);
  const element = checker.getDeclaredTypeOfSymbol(tags).getProperty(tag);
  return checker.getTypeOfSymbol(element).getProperty(name);
}

/** The method as this element has it. Stencil only knows what all the elements share. */
export function methodOf(tag, name) {
  return signatureOf(memberOf(tag, name));
}

export function functionsOf(rules) {
  return exportsOf(rulesEntry(rules))
    .filter(({ symbol }) => symbol.flags & ts.SymbolFlags.Function)
    .map(({ name, symbol }) => ({ name, description: docsOf(symbol), ...signatureOf(symbol) }));
}

/** The fields of an exported type, leaving out those that it takes unchanged from `baseName`. */
export function fieldsOf(typeName, baseName) {
  const inherited = baseName ? publicType(baseName).getProperties() : [];
  return publicType(typeName)
    .getProperties()
    .filter((field) => !inherited.includes(field))
    .map((field) => ({
      name: field.name,
      type: field.declarations[0].type.getText(),
      description: docsOf(field),
    }));
}

/** Each code of an exported union of strings, with the comment that stands before it. */
export function codesOf(typeName) {
  const [declaration] = publicType(typeName).aliasSymbol.declarations;
  return declaration.type.types.map((member) => {
    const before = declaration.getSourceFile().text.slice(0, member.pos);
    const comment = /\/\*\*((?:(?!\*\/).)*)\*\/\s*\|$/s.exec(before)?.[1] ?? '';
    return { name: member.literal.text, description: oneLine(comment.replace(/^\s*\*/gm, '')) };
  });
}
