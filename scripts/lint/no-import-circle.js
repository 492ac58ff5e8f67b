import { relative } from 'node:path';
import ts from 'typescript';

const importsByFile = new WeakMap();

/** The project's files that a file imports, for their values or their types. */
function importsOf(file, program) {
  if (importsByFile.has(file)) return importsByFile.get(file);
  const options = program.getCompilerOptions();
  const imports = ts
    .preProcessFile(file.text)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .flatMap(({ fileName, pos }) => {
      const { resolvedModule } = ts.resolveModuleName(fileName, file.fileName, options, ts.sys);
      const target = resolvedModule && program.getSourceFile(resolvedModule.resolvedFileName);
      return target ? [{ target, pos }] : [];
    });
  importsByFile.set(file, imports);
  return imports;
}

/** The shortest chain of imports from one file to another, or `undefined`. */
function chainOf(from, to, program) {
  // A map's loop also visits what is added to it.
  const chains = new Map([[from, [from]]]);
  for (const [file, chain] of chains) {
    if (file === to) return chain;
    for (const { target } of importsOf(file, program)) {
      if (!chains.has(target)) chains.set(target, [...chain, target]);
    }
  }
}

/** Unlike the usual plugins, it counts `import type`: a circle of types is as hard to read. */
export const noImportCircle = {
  create: (context) => ({
    Program(node) {
      const { program, esTreeNodeToTSNodeMap } = context.sourceCode.parserServices;
      const file = esTreeNodeToTSNodeMap.get(node);
      for (const { target, pos } of importsOf(file, program)) {
        const chain = chainOf(target, file, program);
        if (!chain) continue;
        const names = chain.map(({ fileName }) => relative(context.cwd, fileName));
        const loc = context.sourceCode.getLocFromIndex(pos);
        context.report({ loc, message: `This import leads back here: ${names.join(' → ')}.` });
      }
    },
  }),
};
