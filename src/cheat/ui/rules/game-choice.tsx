import type { VNode } from 'preact';
import { CHOICES, CLAIMS, type Rules } from '../../house-rules.ts';
import { type GameMode, typicalMinutes } from '../../length.ts';

interface Props {
  readonly rules: Rules;
  readonly mode: GameMode;
  readonly onChange: (changed: Partial<Rules>) => void;
}

/** Offers the named games, each with its typical length under the other chosen rules. */
export function GameChoice({ rules, mode, onChange }: Props): VNode {
  return (
    <fieldset class="games">
      <legend>Choose your game</legend>
      {CHOICES.claims.map((claims) => (
        <label key={claims}>
          <input
            type="radio"
            name="claims"
            value={claims}
            checked={claims === rules.claims}
            onChange={() => onChange({ claims })}
          />
          <span>
            <b>{CLAIMS[claims].words.title}</b> <small>{CLAIMS[claims].words.option}</small>{' '}
            <small>About {typicalMinutes({ ...rules, claims }, mode)}&nbsp;min</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
