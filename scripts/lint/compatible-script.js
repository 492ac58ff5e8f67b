import ts from 'typescript';
import { complaintAbout, featureAt } from './support.js';

/** Where the data might list a member of a type, as TypeScript's libraries name that type. */
function pathsOf(typeName, member) {
  const owner = typeName
    .replace(/^Readonly|Constructor$/g, '')
    .replace(/^\w+Iterator$|^IteratorObject$/, 'Iterator');
  return [
    ['javascript', 'builtins', owner, member],
    ['javascript', 'builtins', 'Intl', owner, member],
    ['javascript', 'builtins', /\dArray$/.test(owner) ? 'TypedArray' : owner, member],
    ['api', owner, member],
    ['api', owner, `${member}_static`],
    ['api', owner, `${member.replace(/^on/, '')}_event`],
  ];
}

/** The names of a type and of all that it extends, since the data lists a mixin under its users. */
function namesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [type.symbol?.name ?? '', ...bases.flatMap(namesOf)];
}

/** Whether the code allows for the feature's absence: `thing.feature?.()` or `typeof Feature`. */
function isGuarded(node) {
  const { parent } = node;
  return (
    (parent.optional && [parent.callee, parent.object].includes(node)) ||
    parent.operator === 'typeof'
  );
}

/** Reports the platform's globals and members, told apart by their types, that a browser lacks. */
export const compatibleScript = {
  create(context) {
    const { program, getSymbolAtLocation, getTypeAtLocation } = context.sourceCode.parserServices;
    const checker = program.getTypeChecker();
    const isBuiltIn = (symbol) =>
      symbol?.declarations?.some((each) =>
        program.isSourceFileDefaultLibrary(each.getSourceFile()),
      );

    function check(node, name, paths) {
      const message = complaintAbout(name, paths.map(featureAt).find(Boolean));
      if (message && !isGuarded(node)) context.report({ node, message });
    }

    function checkMember(node, object, { name }) {
      const type = checker.getApparentType(getTypeAtLocation(object).getNonNullableType());
      const member = name && type.getProperty(name);
      // A member that the compiler does not know is its own error.
      if (!member || !isBuiltIn(member)) return;
      // The statics of the DOM's classes are declared in types with no name.
      const declaredIn = member.declarations.map(
        ({ parent }) => (parent.name ?? parent.parent?.name)?.text ?? '',
      );
      const owners = [...namesOf(type), ...declaredIn];
      check(
        node,
        name,
        owners.flatMap((owner) => pathsOf(owner, name)),
      );
    }

    return {
      MemberExpression(node) {
        if (!node.computed) checkMember(node, node.object, node.property);
      },
      'ObjectPattern > Property[computed=false]': (node) =>
        checkMember(node, node.parent, node.key),
      'Program:exit'() {
        const { globalScope } = context.sourceCode.scopeManager;
        const known = globalScope.variables.flatMap(({ references }) => references);
        for (const { identifier, isValueReference } of [...known, ...globalScope.through]) {
          const { name } = identifier;
          const symbol = isValueReference && getSymbolAtLocation(identifier);
          if (!symbol || !(symbol.flags & ts.SymbolFlags.Value) || !isBuiltIn(symbol)) continue;
          check(identifier, name, [
            ['javascript', 'builtins', name],
            ['api', name],
            ...pathsOf('Window', name),
          ]);
        }
      },
    };
  },
};
