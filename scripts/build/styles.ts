import { browserslistToTargets, bundle } from 'lightningcss';
import { TARGETS } from './targets.ts';

const targets = browserslistToTargets(
  TARGETS.map(
    ([browser, version]) => `${browser === 'safari_ios' ? 'ios_saf' : browser} ${version}`,
  ),
);

/** Bundles a stylesheet with its imports, and rewrites newer syntax for the oldest browsers. */
export function buildStylesheet(filename: string): string {
  const { code, warnings } = bundle({ filename, targets, minify: true });
  if (warnings.length > 0)
    throw new Error(`${filename}:\n${warnings.map(({ message }) => message).join('\n')}`);
  return code.toString();
}
