import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { parseSeed } from '../src/cards/seed.ts';
import { play } from '../src/colours/play.ts';
import { parseSequence } from '../src/colours/sequence.ts';
import { formatTranscript } from '../src/colours/transcript.ts';
import { check } from '../src/marking/check.ts';
import { tryParse } from '../src/shared/bad-input.ts';
import { compare, type Figure, type Trial, timed } from './measure.ts';

const user = parseSequence('RBR');
const GAME = formatTranscript(
  play({ user, opponent: 'best', scoring: 'tricks', seed: parseSeed('bench') }),
);

/** Each is repeated to the full size. They aim at every stage of the reader, and at its libraries. */
const HOSTILE = [
  ...[
    'a',
    ' ',
    '\n',
    '0',
    '?',
    'R',
    'red ',
    'QD',
    'Q♦',
    '♦',
    'Q ',
    'Q of ',
    'as ',
    'word QD\n',
    '1. QD\n',
    '\u0301\u0323',
  ],
  ...[
    'User ',
    'User wins ',
    'User wins trick ',
    'QD User wins trick\n',
    'User chose red ',
    'user has 1 ',
    'draw ',
    'trick the ',
  ],
  ...[
    '<b>',
    '<b ',
    '<',
    '<!--',
    '&amp;',
    '&a',
    '<img alt="',
    '<script>',
    '[',
    '{"a":',
    '\\u',
    '\u001B[',
    '\u001B]',
    'http://',
  ],
  ...['"', ',', 'rank,suit\n', 'rank=Q ', 'suit:', 'rank:a:', '```\n', "a'", 'â™'],
];

function reading(unit: string, kilobytes: number): Trial {
  const text = GAME + unit.repeat(Math.floor((1000 * kilobytes) / Buffer.byteLength(unit)));
  // Some steps look only at how a text starts, so the repetition comes first as well.
  const texts = [text, text.slice(GAME.length) + GAME];
  return timed(() => texts.map((each) => tryParse(() => check(each, { user }, ''))));
}

export async function* reader(): AsyncGenerator<Figure> {
  const sizes = async (unit: string, rounds: number): Promise<Pick<Figure, 'value' | 'baseline'>> =>
    compare(rounds, reading(unit, 250), reading(unit, 25));
  const common = { baselineName: '25 kB', unit: 'ms', atMost: 20 };
  yield { name: 'Reading 250 kB of transcripts, twice', ...common, ...(await sizes(GAME, 9)) };
  const all = [];
  for (const unit of HOSTILE) all.push({ unit, ...(await sizes(unit, 3)) });
  const { unit, ...slowest } = all.reduce((most, next) => (next.value > most.value ? next : most));
  yield {
    name: `The slowest of ${HOSTILE.length} hostile repetitions, \`${JSON.stringify(unit)}\``,
    ...common,
    ...slowest,
  };
}

/** Left alone, V8 takes more the longer it runs. In a heap this small, a leak ends the process. */
const SMALL_HEAP = '--max-semi-space-size=4 --max-old-space-size=24';

/** The most that the process ever held, in megabytes, with its rows going to a pipe. */
async function peakOf(games: number): Promise<number> {
  const probe =
    'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  const script = `"$0" ${SMALL_HEAP} --import '${probe}' build/cli/main.js simulate RBR --games ${games} --seed x --csv | wc -l`;
  const { stdout, stderr } = await promisify(execFile)('sh', ['-c', script, process.execPath]);
  if (Number(stdout) !== games + 1) throw new Error(`${stdout} lines for ${games} games.`);
  return Number(stderr) / 1024;
}

export async function* simulate(): AsyncGenerator<Figure> {
  const [value, baseline] = [await peakOf(1_000_000), await peakOf(250_000)];
  yield {
    name: 'Peak memory of `simulate`, a million games',
    baselineName: '250,000',
    unit: 'MB',
    value,
    baseline,
    atMost: 1.2,
  };
}
