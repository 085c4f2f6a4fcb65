import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { formatCount } from '../../../shared/figures.ts';
import { hydrateIsland } from '../../../shared/ui/island.tsx';
import { listOf } from '../../../shared/words.ts';
import {
  CHOICES,
  CLAIMS,
  claimRuleOf,
  ENDS,
  mostLaid,
  PACKS,
  turnLimitOf,
} from '../../house-rules.ts';
import { dealtCounts } from '../../rules.ts';
import { nameCount } from '../../words.ts';
import { termsFor } from './game-terms.ts';
import { linkedChoices, linkWith, type MenuChoices, USUAL_CHOICES } from './links.ts';

export function Instructions(): VNode {
  const [choices, setChoices] = useState(USUAL_CHOICES);
  useLayoutEffect(() => setChoices(linkedChoices()), []);
  const rules = termsFor(choices);
  const { words, hasSkips } = claimRuleOf(rules);
  const hands = [...new Set(dealtCounts(rules).toReversed())].map(String);
  return (
    <section class="prose stack">
      <h1>How to play {words.title}</h1>
      <p class="lead">
        {rules.seats} players share {PACKS[rules.packs].words.title}, and get {listOf(hands, 'or')}{' '}
        cards each. The first with an empty hand wins.
      </p>
      <ol>
        <li>
          <b>Lay one to {nameCount(mostLaid(rules))} cards face down, and claim a rank for them.</b>{' '}
          {words.claiming}
        </li>
        <li>
          <b>You may lie.</b> If even one card is not what you claim, the play is a cheat. With no
          card of a rank that can be claimed, you have to cheat{hasSkips && ' or skip'}.
        </li>
        <li>
          <b>Anyone else may call “Cheat!”</b> The cards just laid are turned up. A cheat takes the
          whole pile; if the claim was true, the caller does. {words.afterCall}
        </li>
        <li>
          <b>You are out once your last play has survived the calling.</b>{' '}
          {ENDS[rules.ends].words.sentence} After {formatCount(turnLimitOf(rules))} turns it stops,
          and the open places go to the fewest cards.
        </li>
      </ol>
      <p class="row">
        <a class="button primary" href={linkWith('/cheat', rules, choices)}>
          Play {words.title}
        </a>
        <OtherGames choices={choices} />
      </p>
    </section>
  );
}

function OtherGames({ choices }: { readonly choices: MenuChoices }): VNode {
  const rules = termsFor(choices);
  const others = CHOICES.claims.filter((claims) => claims !== rules.claims);
  return (
    <>
      {others.map((claims) => (
        <a
          key={claims}
          class="scripted"
          href={linkWith('/cheat/instructions', { ...rules, claims }, choices)}
        >
          How to play {CLAIMS[claims].words.title}
        </a>
      ))}
    </>
  );
}

hydrateIsland('cheat-instructions', Instructions);
