import type { VNode } from 'preact';
import { bind, type Option, Switch } from '../../../shared/ui/setting.tsx';
import { claimRuleOf, ENDS, PACKS, RULES_V1, type Rules } from '../../house-rules.ts';
import { typicalMinutes } from '../../length.ts';
import { levelsFor } from '../../levels.ts';
import type { TableTerms } from '../../tables/terms.ts';
import { GameChoice } from '../rules/game-choice.tsx';
import { NO_EXPERT } from '../rules/game-terms.ts';
import { linkWith } from '../rules/links.ts';
import { RuleSwitches } from '../rules/switches.tsx';
import { EXPERTS_GANG_UP, LEVEL_OPTIONS } from '../wording.ts';

/** Terms as the API takes them, with the rules among the other fields. */
export type TermFields = Omit<TableTerms, 'rules'> & Rules;

/** A game among friends ends at first place by default, so that the winner need not sit and wait. */
export const FRIENDS_END: Rules['ends'] = 'first-out';

const SECONDS = { play: [15, 30, 45, 120], call: [4, 6, 10, 20] } as const;

export function fieldsOf({ rules, level, playSeconds, callSeconds }: TableTerms): TermFields {
  return { ...rules, level, playSeconds, callSeconds };
}

/** The API accepts times that the form does not offer, so the current one is always included. */
function timesWith(chosen: number, usual: readonly number[]): Option<number>[] {
  return [...new Set([...usual, chosen])].sort((a, b) => a - b).map((it) => [it, `${it} s`]);
}

interface Props {
  readonly terms: TermFields;
  readonly onChange: (changed: Partial<TermFields>) => void;
}

export function TermsForm({ terms, onChange }: Props): VNode {
  const { playSeconds, callSeconds } = terms;
  const levels = LEVEL_OPTIONS.filter(([it]) => levelsFor(terms).includes(it));
  return (
    <>
      <GameChoice rules={terms} mode="friends" onChange={onChange} />
      <details>
        <summary>Seats and house rules</summary>
        <div class="stack">
          <RuleSwitches firstEnding={FRIENDS_END} rules={terms} onChange={onChange} />
          <Switch label="Computer players" options={levels} {...bind(terms, 'level', onChange)} />
          {levels.length < LEVEL_OPTIONS.length && <p class="hint">{NO_EXPERT}</p>}
          <Switch
            label="Time to play"
            options={timesWith(playSeconds, SECONDS.play)}
            {...bind(terms, 'playSeconds', onChange)}
          />
          <Switch
            label="Time to call"
            options={timesWith(callSeconds, SECONDS.call)}
            {...bind(terms, 'callSeconds', onChange)}
          />
        </div>
      </details>
    </>
  );
}

export function TermsNote({ terms }: Pick<Props, 'terms'>): VNode {
  return (
    <>
      {describeTerms(terms)}{' '}
      <a href={linkWith('/cheat/instructions', terms)} target="_blank" rel="noopener">
        How to play
      </a>
    </>
  );
}

function describeTerms(terms: TermFields): string {
  const { seats, packs, ends, level, playSeconds, callSeconds } = terms;
  const { title, sentence } = claimRuleOf(terms).words;
  return [
    `${title} for ${seats}, about ${typicalMinutes(terms, 'friends')} minutes.`,
    sentence,
    ...(packs === RULES_V1.packs ? [] : [PACKS[packs].words.sentence]),
    ENDS[ends].words.sentence,
    `You have ${playSeconds} s to play and ${callSeconds} s to call.`,
    `Computer players are ${level}.`,
    ...(level === 'expert' ? [EXPERTS_GANG_UP] : []),
  ].join(' ');
}
