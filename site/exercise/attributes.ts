// The elements' own tables give the fields, so that a new attribute needs no more than a label.
import { dashed, type AttributeTable } from '../../src/applet/attributes/kinds';
import { SHARED_ATTRIBUTES } from '../../src/applet/attributes/shared';
import { ATTRIBUTES as FIFTEEN } from '../../src/components/fifteen-puzzle/attributes';
import { ATTRIBUTES as SPIDER } from '../../src/components/spider-marne/attributes';
import { explain as explainFifteen } from '../../src/fifteen/words';
import { explain as explainSpider } from '../../src/spider/words';
import type { Attributes, Tag } from '../shared/games';
import { language } from '../shared/language';
import type { Field, Problems } from './field';

const TABLES: Record<Tag, AttributeTable> = {
  'fifteen-puzzle': { ...FIFTEEN, ...SHARED_ATTRIBUTES },
  'spider-marne': { ...SPIDER, ...SHARED_ATTRIBUTES },
};

const EXPLAINERS = { 'fifteen-puzzle': explainFifteen, 'spider-marne': explainSpider };

export function attributeFields(tag: Tag): Field[] {
  return Object.entries(TABLES[tag]).map(([property, row]) => ({
    name: dashed(property),
    kind: row.kind,
    choices: row.choices?.map(String),
    default: typeof row.default === 'number' ? row.default : undefined,
    choosesGame: row.choosesGame,
  }));
}

/** Reads the attributes as the element will, and names every one that it would refuse. */
export function attributeProblems(tag: Tag, attributes: Attributes): Problems {
  const problems: Problems = new Map();
  const earlier: Record<string, unknown> = {};
  for (const [property, row] of Object.entries(TABLES[tag])) {
    const name = dashed(property);
    if (!attributes[name]) continue;
    const result = row.read(attributes[name], earlier, name);
    if (result.ok) earlier[property] = result.value;
    else problems.set(name, () => EXPLAINERS[tag](result.reason)(language()));
  }
  return problems;
}
