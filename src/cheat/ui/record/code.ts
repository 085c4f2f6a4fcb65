import { BadInput } from '../../../shared/bad-input.ts';
import { hexDigest } from '../../../shared/digest.ts';
import { readChoices, writeChoices } from '../../link/digits.ts';
import { walkRecord } from './layout.ts';
import type { PlayerRecord } from './merge.ts';

// A record as text: `r1-LENGTH-CHECK-CHOICES`, spelt as a game's link is.

/** Room for twenty years of daily play. */
const CODE_LIMIT = 40_000;

const CHECK_DIGITS = 8;
const CODE = /^r1-(\d+)-([0-9a-f]{8})-([0-9A-Za-z]+)/;
const CUT_HEADER = /^r(1(-\d*(-[0-9a-f]{0,8}-?)?)?)?$/;

export function formatRecord(record: PlayerRecord): string {
  const body = writeChoices((choose) => walkRecord(choose, record));
  return `r1-${body.length}-${hexDigest(body, CHECK_DIGITS)}-${body}`;
}

/** Reads a link or its fragment. A mail program may have wrapped it, or added a full stop. */
export function parseRecord(link: string): PlayerRecord {
  const code = link.slice(link.indexOf('#') + 1).replace(/\s|%20|%0A/g, '');
  if (code.length > CODE_LIMIT) throw new BadInput('This link is too long to be a record.');
  if (!/^r(\d|$)/.test(code))
    throw new BadInput('This is not a record link. Copy the whole link from the other browser.');
  if (/^r([2-9]|\d\d+)-/.test(code))
    throw new BadInput('This link is in a newer format than this site reads.');
  const [, length, check, body = ''] = CODE.exec(code) ?? [];
  if (CUT_HEADER.test(code) || body.length < Number(length))
    throw new BadInput(
      'This link was cut short, so part of the record is missing. Copy all of it.',
    );
  if (body.length !== Number(length) || check !== hexDigest(body, CHECK_DIGITS))
    throw new BadInput('This link was altered, so it no longer holds its record. Copy it again.');
  try {
    return readChoices(body, walkRecord);
  } catch {
    throw new BadInput('This link holds no record that can be read.');
  }
}
