import { complaintAbout, featureAt } from './support.js';

/** The first entry named `name` under `entry`, at any depth: the data nests functions by their type. */
function findUnder(entry, name) {
  if (Object.hasOwn(entry, name)) return entry[name];
  const children = Object.entries(entry).filter(([key]) => key !== '__compat');
  return children.map(([, child]) => findUnder(child, name)).find(Boolean);
}

/** A browser that ignores one of these loses polish or speed, and nothing else. */
const HARMLESS =
  /^(text-wrap|scrollbar-.*|content-visibility|contain-intrinsic-.*|forced-color-adjust|overflow-anchor|-.*)$/;

const STRINGS_AND_COMMENTS = /'.*?'|".*?"|\/\*.*?\*\//gs;
const GRID_FUNCTIONS = ['css', 'properties', 'grid-template-columns'];

/**
 * Reports the properties, keywords, functions, units, selectors and at-rules that a browser lacks.
 * What stands inside `@supports` is free.
 */
export const compatibleCss = {
  create(context) {
    const { sourceCode } = context;
    const enclosing = (node, isWanted) => sourceCode.getAncestors(node).findLast(isWanted);

    function check(node, name, feature, prefix) {
      const message = complaintAbout(name, feature, prefix);
      if (!message || enclosing(node, (each) => each.type === 'Atrule' && each.name === 'supports'))
        return;
      context.report({ loc: node.loc, message });
    }

    const css = (...path) => featureAt(['css', ...path]);

    /** A browser that needs `-webkit-mask` is served if the same block declares it. */
    function prefixGivenFor(declaration) {
      const { children } = sourceCode.getParent(declaration);
      const isGiven = children?.some(
        ({ property }) => property === `-webkit-${declaration.property}`,
      );
      return isGiven ? '-webkit-' : undefined;
    }

    function checkProperty(node) {
      const { property } = node;
      if (HARMLESS.test(property)) return;
      check(node, property, css('properties', property), prefixGivenFor(node));
    }

    function checkKeyword(node) {
      const declaration = enclosing(node, ({ type }) => type === 'Declaration');
      const property = declaration?.property;
      // The data lists keywords for the plain property alone.
      if (!property || HARMLESS.test(property) || prefixGivenFor(declaration)) return;
      check(node, `${property}: ${node.name}`, css('properties', property, node.name));
    }

    function checkRule(node) {
      const isNested = enclosing(node, ({ type }) => type === 'Rule');
      if (isNested) check(node, 'Nesting', css('selectors', 'nesting'));
      if (node.type === 'Atrule') check(node, `@${node.name}`, css('at-rules', node.name));
    }

    /** By its text, since the parser leaves a custom property's value as it is. */
    function checkValue(node) {
      const text = sourceCode.getText(node).replace(STRINGS_AND_COMMENTS, '');
      for (const [, unit] of text.matchAll(/(?<![\w#-])-?[\d.]+([a-z]+)/g)) {
        check(node, `The unit ${unit}`, css('types', 'length', unit));
      }
      for (const [, name, isRelative] of text.matchAll(/([\w-]+)\((\s*from\b)?/g)) {
        check(
          node,
          `${name}()`,
          featureAt([...GRID_FUNCTIONS, name]) ?? findUnder(css('types'), name),
        );
        if (isRelative)
          check(node, 'A relative colour', css('types', 'color', name, 'relative_syntax'));
      }
    }

    return {
      Declaration: checkProperty,
      Identifier: checkKeyword,
      'Declaration > *': checkValue,
      'Rule, Atrule': checkRule,
      Feature: (node) => check(node, `(${node.name})`, css('at-rules', 'media', node.name)),
      'PseudoClassSelector, PseudoElementSelector': (node) =>
        check(node, `:${node.name}`, css('selectors', node.name)),
    };
  },
};
