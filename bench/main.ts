import { cpus } from 'node:os';
import { parseKeyword } from '../src/shared/text.ts';
import { botMemory, bots } from './bots.ts';
import { bystander } from './bystander.ts';
import { cheat } from './cheat.ts';
import { classes } from './classes.ts';
import { coldStart } from './cold-start.ts';
import { costs } from './costs/costs.ts';
import { curves, engine, odds } from './engine.ts';
import { links } from './links.ts';
import { marking, marks } from './marking.ts';
import type { Figure } from './measure.ts';
import { pages } from './pages.ts';
import { reader, simulate } from './reading.ts';
import { soak } from './soak.ts';
import { storage } from './storage.ts';
import { friends } from './tables.ts';
import { throughput } from './throughput.ts';

// Usage: npm run bench [-- NAME …]. It prints each figure beside its baseline.

const BENCHMARKS = {
  engine,
  odds,
  curves,
  pages,
  reader,
  simulate,
  marking,
  marks,
  throughput,
  coldStart,
  cheat,
  bots,
  botMemory,
  links,
  storage,
  classes,
  friends,
  bystander,
  costs,
  soak,
};
const names = Object.keys(BENCHMARKS) as (keyof typeof BENCHMARKS)[];
const chosen = process.argv.slice(2).map((word) => parseKeyword(word, names));

function report({ name, unit, value, baseline, baselineName, atMost, atLeast }: Figure): void {
  const ratio = value / baseline;
  const isMet = ratio <= (atMost ?? ratio) && ratio >= (atLeast ?? ratio);
  const goal = [atLeast && `at least ${atLeast}`, atMost !== undefined && `at most ${atMost}`]
    .filter(Boolean)
    .join(', ');
  const amount = (number: number): string =>
    `${number.toLocaleString('en', { maximumSignificantDigits: 3 })} ${unit}`;
  const cells = [
    name,
    amount(value),
    `${baselineName}: ${amount(baseline)}`,
    ratio.toFixed(2),
    goal,
  ];
  console.log(`| ${cells.join(' | ')} |${isMet ? '' : ' MISSED'}`);
  if (!isMet) process.exitCode = 1;
}

console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log('| What | Measured | Baseline | Ratio | Goal |\n|---|--:|---|--:|---|');
for (const name of chosen.length > 0 ? chosen : names) {
  for await (const figure of BENCHMARKS[name]()) report(figure);
}
