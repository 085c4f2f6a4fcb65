import { BadInput } from '../../../shared/bad-input.ts';
import { splitLink } from '../../../shared/links.ts';
import { readChoices, writeChoices } from '../../link/digits.ts';
import { type CodeKind, seal, unseal } from '../../link/seal.ts';
import { walkRecord } from './layout.ts';
import type { PlayerRecord } from './merge.ts';

/** Room for twenty years of daily play. */
const CODE_LIMIT = 40_000;

const RECORD: CodeKind = { letter: 'r', noun: 'record', refusal: (why) => new BadInput(why) };

export function formatRecord(record: PlayerRecord): string {
  return seal(
    RECORD,
    writeChoices((choose) => walkRecord(choose, record)),
  );
}

/** Reads a link or its fragment. A mail program may have wrapped it, or added a full stop. */
export function parseRecord(link: string): PlayerRecord {
  const code = link.slice(link.indexOf('#') + 1).replace(/\s|%20|%0A/g, '');
  if (!/^r(\d|$)/.test(code))
    throw new BadInput('This is not a record link. Copy the whole link from the other browser.');
  const choices = unseal(RECORD, splitLink(code).path, CODE_LIMIT);
  try {
    return readChoices(choices, walkRecord);
  } catch {
    throw new BadInput('This link holds no record that can be read.');
  }
}
