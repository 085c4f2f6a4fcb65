import stripAnsi from 'strip-ansi';
import { unwrapDrawnCards } from './drawn-cards.ts';
import { unwrapHtml } from './html.ts';
import { unwrapJson, unwrapObjectDumps, unwrapTable } from './records.ts';

// Stage 1 of read.ts: reduces what was sent to the plain text that a person would see. Each step
// keeps the line ends, so that a message can name a line of the original.

export interface PlainText {
  readonly text: string;
  /** The encoding that the suits had been misread in, if they had. */
  readonly garbledBy: string | undefined;
}

/** ♥ ♦ ♣ ♠ as they come out when UTF-8 is read in an older encoding. */
const GARBLED_SUITS = {
  'code page 437': ['ΓÖÑ', 'ΓÖª', 'ΓÖú', 'ΓÖá'],
  'code page 850': ['ÔÖÑ', 'ÔÖª', 'ÔÖú', 'ÔÖá'],
  // The spade ends in a no-break space, which is often lost. So it is looked for last, without it.
  'Windows-1252': ['â™¥', 'â™¦', 'â™£', 'â™'],
  'Latin-1': ['â\x99¥', 'â\x99¦', 'â\x99£', 'â\x99'],
  'Mac Roman': ['‚ô•', '‚ô¶', '‚ô£', '‚ô†'],
};

export function unwrap(source: string): PlainText {
  const lines = source.replace(/^\uFEFF/, '').replace(/\r\n?|[\u2028\u2029]/g, '\n');
  const { text, garbledBy } = repairSuits(undoEscapes(unwrapJson(dropFences(lines))));
  const steps = [
    stripAnsi,
    unwrapHtml,
    normalise,
    dropLinks,
    unwrapDrawnCards,
    unwrapTable,
    unwrapObjectDumps,
    rejoinWrappedLines,
  ];
  return { text: steps.reduce((unwrapped, step) => step(unwrapped), text), garbledBy };
}

function dropFences(text: string): string {
  return text.replace(/^(```|~~~)(json|text|txt|csv|html|python|php|console|sh)?$/gm, '');
}

/** What JSON, Python and PHP write for a character: `\u2666`, `\u{2666}`, `\xe2`, `\033`, `\n`. */
function undoEscapes(text: string): string {
  const ESCAPE =
    /\\(?:u\{([\da-fA-F]{1,5})\}|u([\da-fA-F]{4})|U000([\da-fA-F]{5})|x([\da-fA-F]{2})|(033|e(?=\[))|([nrt]))/g;
  return text.replace(ESCAPE, (_, braced, short, long, byte, terminal, space) => {
    if (terminal) return '\u001B';
    if (space) return space === 'n' ? '\v' : ' ';
    return String.fromCodePoint(Number.parseInt(braced ?? short ?? long ?? byte, 16));
  });
}

function repairSuits(text: string): PlainText {
  const found = Object.entries(GARBLED_SUITS).find(([, marks]) =>
    marks.some((mark) => text.includes(mark)),
  );
  const [garbledBy, marks = []] = found ?? [];
  return {
    text: marks.reduce(
      (mended, mark, index) => mended.replaceAll(mark, '♥♦♣♠'.charAt(index)),
      text,
    ),
    garbledBy,
  };
}

function normalise(text: string): string {
  return (
    text
      // Composing costs the square of a run of accents, and no card has one.
      .replace(/[\p{M}\p{Cf}]+/gu, (marks) => (marks.includes('\u200B') ? ' ' : ''))
      .normalize('NFKC')
      // biome-ignore lint/suspicious/noControlCharactersInRegex: a Windows console shows these as the suits.
      .replace(/[\x03-\x06]/g, (code) => '♥♦♣♠'.charAt(code.charCodeAt(0) - 3))
  );
}

/** A permalink, or the address of a card's picture, may look like cards. */
function dropLinks(text: string): string {
  return text.replace(/https?:\/\/[^\s"'<>]+/g, ' ');
}

/** Matches the sentences of this project's own transcript, with any break between their words. */
const OWN_SENTENCE = new RegExp(
  [
    '(User|Computer) chose( red| black){3,5}\\.',
    '(User|Computer) wins trick',
    'User has \\d+ \\w+ and computer has \\d+ \\w+\\.',
    'Therefore, ((user|computer) wins|it.s a draw)\\.',
  ]
    .join('|')
    .replaceAll(' ', '[\\s>]{1,12}'),
  'g',
);

/** Mends a transcript that an editor or an email has wrapped. */
function rejoinWrappedLines(text: string): string {
  return text.replace(
    OWN_SENTENCE,
    (sentence) => sentence.replace(/[\s>]+/g, ' ') + sentence.replace(/[^\n]/g, ''),
  );
}
