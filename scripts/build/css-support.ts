import { createRequire } from 'node:module';
import type {
  CompatData,
  CompatStatement,
  Identifier,
  SimpleSupportStatement,
} from '@mdn/browser-compat-data';
import { type CssNode, type Declaration, parse, walk } from 'css-tree';
import { TARGETS } from './targets.ts';

// Lightning CSS lowers what it can and passes the rest in silence. This looks the rest up in MDN's data.

const { css: FEATURES }: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** A browser that ignores one of these shows the page as well as ever. */
const HARMLESS =
  /^properties\.(-webkit-tap-highlight-color|font-family|text-wrap|forced-color-adjust|print-color-adjust|accent-color|cursor|resize|overscroll-behavior)\b/;

/** Each feature in the CSS that a target lacks, in words. */
export function unsupportedCss(css: string): string[] {
  const paths = new Set<string>();
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    if (this.atrule?.name === 'page') return;
    for (const path of featuresOf(node, this.declaration)) paths.add(path);
  });
  return [...paths]
    .filter((path) => !HARMLESS.test(path))
    .flatMap((path) => {
      const lacking = TARGETS.filter(
        ([browser, version]) => !supports(statementAt(path)?.support[browser], version),
      );
      return lacking.length > 0
        ? `${path} is not in ${lacking.map((it) => it.join(' ')).join(', ')}`
        : [];
    });
}

/** Where MDN would list a node. Most values have no entry of their own, and come with their property. */
function featuresOf(node: CssNode, within: Declaration | null): string[] {
  switch (node.type) {
    case 'Declaration':
      return [`properties.${node.property}`];
    case 'Identifier':
      return within ? [`properties.${within.property}.${node.name}`] : [];
    case 'Operator':
      return within?.property === 'content' && node.value === '/'
        ? ['properties.content.alt_text']
        : [];
    case 'Function':
      return ['', 'color.', 'gradient.', 'image.'].map((kind) => `types.${kind}${node.name}`);
    case 'Dimension':
      return [`types.length.${node.unit}`];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`selectors.${node.name}`];
    case 'Atrule':
      return [`at-rules.${node.name}`];
    case 'Feature':
      return [`at-rules.media.${node.name}`];
    default:
      return [];
  }
}

function statementAt(path: string): CompatStatement | undefined {
  return path.split('.').reduce<Identifier | undefined>((feature, key) => feature?.[key], FEATURES)
    ?.__compat;
}

/** A prefix counts, because the lowering adds it. So does a feature that MDN does not list. */
function supports(
  support: SimpleSupportStatement | SimpleSupportStatement[] | undefined,
  version: string,
): boolean {
  const isBy = (since: string | false | undefined): boolean =>
    typeof since === 'string' &&
    since.replace('≤', '').localeCompare(version, 'en', { numeric: true }) <= 0;
  return (
    !support ||
    [support].flat().some((it) => isBy(it.version_added) && !isBy(it.version_removed) && !it.flags)
  );
}
