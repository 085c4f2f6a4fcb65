import type { VNode } from 'preact';
import { CLAIMS, ENDS, type Rules } from '../../../cheat/house-rules.ts';
import type { Terms } from '../../../cheat/tables/terms.ts';
import { type Option, Switch } from '../../site/setting.tsx';
import { RuleSwitches } from '../rule-switches.tsx';
import { EXPERTS_GANG_UP, LEVEL_OPTIONS } from '../wording.ts';

/** Terms as the API takes them, with the rules among the other fields. */
export type TermFields = Omit<Terms, 'rules'> & Rules;

/** So that the winner does not sit out a race for second place. */
export const FRIENDS_END: Rules['ends'] = 'first-out';

const SECONDS = { play: [15, 30, 45, 120], call: [4, 6, 10, 20] } as const;

export function fieldsOf({ rules, level, playSeconds, callSeconds }: Terms): TermFields {
  return { ...rules, level, playSeconds, callSeconds };
}

/** A program may have chosen a time that the form does not offer. */
function timesWith(chosen: number, usual: readonly number[]): Option<number>[] {
  return [...new Set([...usual, chosen])].sort((a, b) => a - b).map((it) => [it, `${it} s`]);
}

interface Props {
  readonly terms: TermFields;
  readonly onChange: (changed: Partial<TermFields>) => void;
}

export function TermsForm({ terms, onChange }: Props): VNode {
  const { level, playSeconds, callSeconds } = terms;
  return (
    <details>
      <summary>Change the house rules</summary>
      <div class="stack">
        <RuleSwitches firstEnding={FRIENDS_END} rules={terms} onChange={onChange} />
        <Switch
          label="Computer players"
          name="level"
          options={LEVEL_OPTIONS}
          value={level}
          onChange={(it) => onChange({ level: it })}
        />
        <Switch
          label="Time to play"
          name="playSeconds"
          options={timesWith(playSeconds, SECONDS.play)}
          value={playSeconds}
          onChange={(it) => onChange({ playSeconds: it })}
        />
        <Switch
          label="Time to call"
          name="callSeconds"
          options={timesWith(callSeconds, SECONDS.call)}
          value={callSeconds}
          onChange={(it) => onChange({ callSeconds: it })}
        />
      </div>
    </details>
  );
}

export function tellTerms({ claims, ends, level, playSeconds, callSeconds }: TermFields): string {
  return [
    CLAIMS[claims].words.sentence,
    ENDS[ends].words.sentence,
    `You have ${playSeconds} s to play and ${callSeconds} s to call.`,
    `Computer players are ${level}.`,
    ...(level === 'expert' ? [EXPERTS_GANG_UP] : []),
  ].join(' ');
}
