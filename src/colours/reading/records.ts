import { dsvFormat } from 'd3-dsv';
import { cardFromFields, FIELD_NAMES } from './spelling.ts';
import { namesCard } from './tokens.ts';

// Rewrites JSON, tables and object dumps that label a card's parts, so that each record is a code.

type RecordFields = ReadonlyMap<string, unknown>;

/** How far down a table's header may be, under a title. */
const MOST_TITLE_LINES = 20;
const MOST_DEPTH = 8;
const POSITION_NAMES = ['position', 'pos', 'index', 'order', 'no', '#'];
/** The columns in which a game may announce its tricks. */
const REMARKS = /win|won|trick|result|outcome|event|status|note|happen/;

function firstOf(fields: RecordFields, names: readonly string[]): unknown {
  return names.map((name) => fields.get(name)).find((value) => value !== undefined && value !== '');
}

/** A record's card as text, by its rank and suit if it has them, or else by its code. */
function cardIn(fields: RecordFields): string | undefined {
  const [rank, suit, code] = Object.values(FIELD_NAMES).map((names) => firstOf(fields, names));
  const isText = (value: unknown): boolean => ['string', 'number'].includes(typeof value);
  const card = isText(rank) && isText(suit) ? cardFromFields(`${rank}`, `${suit}`) : undefined;
  return card ?? (typeof code === 'string' ? code : undefined);
}

/** Flattens JSON that holds objects. A plain list of cards needs no unwrapping. */
export function unwrapJson(text: string): string {
  if (!/^\s*[[{]/.test(text) || !text.includes('{')) return text;
  try {
    return textOf(JSON.parse(text), 0) || text;
  } catch {
    return text;
  }
}

function textOf(value: unknown, depth: number): string {
  if (typeof value !== 'object' || value === null || depth > MOST_DEPTH) {
    return typeof value === 'string' ? value : '';
  }
  const all = (items: unknown[]): string => items.map((item) => textOf(item, depth + 1)).join('\n');
  if (Array.isArray(value)) return all(value);
  const fields = new Map(Object.entries(value).map(([name, item]) => [name.toLowerCase(), item]));
  // The API's own reply lists its cards three times, so only the fullest field is taken.
  const main = firstOf(fields, ['transcript', 'deck', 'cards', 'pack']);
  return main ? all([main]) : (cardIn(fields) ?? all([...fields.values()]));
}

/** Rewrites a delimited table whose header names a card's columns, and drops the other columns. */
export function unwrapTable(text: string): string {
  const lines = text.split('\n');
  for (const [index, line] of lines.slice(0, MOST_TITLE_LINES).entries()) {
    for (const delimiter of [...',;\t|'].filter((mark) => line.includes(mark))) {
      const { parseRows } = dsvFormat(delimiter);
      const cellsOf = (row: string): string[] =>
        (parseRows(row)[0] ?? []).map((cell) => cell.trim());
      const names = cellsOf(line).map((name) => name.toLowerCase());
      if (!isHeader(names)) continue;
      const rows = lines.slice(index + 1).map((row) => {
        const fields = new Map(cellsOf(row).map((cell, column) => [names[column] ?? '', cell]));
        const card = cardIn(fields);
        if (!card || !namesCard(card)) return row;
        const remarks = names.filter((name) => REMARKS.test(name)).map((name) => fields.get(name));
        return [firstOf(fields, POSITION_NAMES), card, ...remarks].join(' ');
      });
      return [...lines.slice(0, index), '', ...rows].join('\n');
    }
  }
  return text;
}

function isHeader(names: readonly string[]): boolean {
  const has = (wanted: readonly string[]): boolean => wanted.some((name) => names.includes(name));
  return (
    (has(FIELD_NAMES.rank) && has(FIELD_NAMES.suit)) || (names.length > 1 && has(FIELD_NAMES.card))
  );
}

/** `rank='Q'`, `"suit": "D"`, `[rank] => Q`, `["suit"]=> string(1) "D"` or `suit=<Suit.CLUBS: 1>`. */
const LABELLED = new RegExp(
  String.raw`\b(${Object.values(FIELD_NAMES).flat().join('|')})(?::\w{1,20}){0,2}["'\]]{0,2} ?(?:=>|[:=])\s{0,20}` +
    String.raw`(?:string\(\d{1,2}\) |int\()?["']?(?:<?[A-Za-z]{1,20}\.)?([^\s"',;:)\]}>]{1,12})(?:: \S{1,12}>)?`,
  'gi',
);

/** Rewrites Python's and PHP's dumps of card objects. A repeated label starts the next record. */
export function unwrapObjectDumps(text: string): string {
  const records: Map<string, RegExpExecArray>[] = [];
  for (const match of text.matchAll(LABELLED)) {
    const name = match[1]?.toLowerCase() ?? '';
    if (records.at(-1)?.has(name) ?? true) records.push(new Map());
    records.at(-1)?.set(name, match);
  }

  const rewritten = new Map<number, string>();
  for (const record of records.filter((each) => FIELD_NAMES.suit.some((name) => each.has(name)))) {
    const card = cardIn(new Map([...record].map(([name, match]) => [name, match[2]])));
    for (const [place, { index }] of card ? [...record.values()].entries() : []) {
      rewritten.set(index, place === 0 ? ` ${card} ` : ' ');
    }
  }
  return text.replace(LABELLED, (whole: string, _name, _value, index: number) =>
    rewritten.has(index) ? rewritten.get(index) + whole.replace(/[^\n]/g, '') : whole,
  );
}
