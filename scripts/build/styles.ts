import { browserslistToTargets, bundle } from 'lightningcss';
import { unsupportedCss } from './css-support.ts';
import { TARGETS } from './targets.ts';

const targets = browserslistToTargets(
  TARGETS.map(
    ([browser, version]) => `${browser === 'safari_ios' ? 'ios_saf' : browser} ${version}`,
  ),
);

/** A stylesheet and its imports as one file, lowered for the targets. What cannot be lowered fails the build. */
export function buildStylesheet(filename: string): string {
  const { code, warnings } = bundle({ filename, targets, minify: true });
  const css = code.toString();
  const faults = [...warnings.map((warning) => warning.message), ...unsupportedCss(css)];
  if (faults.length > 0)
    throw new Error(`${filename} does not work in every target:\n${faults.join('\n')}`);
  return css;
}
