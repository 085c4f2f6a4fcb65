import * as v from 'valibot';
import { fromBase64 } from '../../../shared/base64.ts';
import { toFlag } from '../../../shared/store/schema.ts';
import type { CheatGame } from '../../game.ts';
import { RULES_V1, turnLimitOf } from '../../house-rules.ts';
import { LEVELS, type Level } from '../../levels.ts';
import { fromRecord } from '../games.ts';
import type { StoredScore } from '../scores.ts';

// Format 1, which every release must read and none writes. docs/storage.md describes it.

const StepRecord = v.object({
  format: v.literal(1),
  level: v.picklist(LEVELS),
  seed: v.string(),
  ranked: v.boolean(),
  step: v.pipe(v.number(), v.integer(), v.minValue(0)),
  move: v.nullable(v.string()),
  actions: v.string(),
});
type StepRecord = v.InferOutput<typeof StepRecord>;

/** Gives `undefined` for a damaged record, as do the other readers here. */
export function parseStep(text: string | null): StepRecord | undefined {
  try {
    return v.parse(StepRecord, JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}

/** The game at a step, without the human's calls, which format 1 spreads over the earlier steps. */
export function gameAt(record: StepRecord): CheatGame | undefined {
  try {
    return fromRecord({ ...record, ...RULES_V1, ranked: toFlag(record.ranked), calls: '' });
  } catch {
    return undefined;
  }
}

const SCORE_KEY = /^([a-z]+)\/1\.(\d+)\.(\d+)\.(\d)\.([01])\.(\d+)\.([0-9a-f]{32})\.([\w-]+)$/;

const played = v.pipe(v.string(), v.toNumber(), v.maxValue(turnLimitOf(RULES_V1)));
const ScoreParts = v.tuple([
  v.picklist(LEVELS),
  played,
  played,
  played,
  v.string(),
  v.string(),
  v.string(),
  v.pipe(v.string(), v.transform(fromBase64), v.regex(/^[^\p{Cc}]+$/u)),
]);

/** Format 1 kept all of a score's fields in its key. */
export function parseScoreKey(key: string): Omit<StoredScore, 'hidden'> | undefined {
  try {
    const parts = v.parse(ScoreParts, SCORE_KEY.exec(key)?.slice(1));
    const [level, turns, cheats, largestCheat, byCheat, time, address, name] = parts;
    const date = new Date(Number(time)).toISOString();
    return { name, level, turns, cheats, largestCheat, wonByCheat: byCheat === '1', date, address };
  } catch {
    return undefined;
  }
}

/** A score is hidden if there is a key of this followed by its address. */
export function hiddenPrefix(level: Level): string {
  return `${level}/hidden.`;
}
