import type { VNode } from 'preact';
import { REVEAL_STEPS, type Round } from '../../classes/lesson.ts';
import { gamesIn, pool } from '../../classes/outcomes.ts';
import type { ClassSummary, Result } from '../../classes/schemas.ts';
import { bestReply } from '../../colours/odds/best-reply.ts';
import { parseSequence } from '../../colours/sequence.ts';
import { percent } from '../../util/figures.ts';
import { isLoopback } from '../../util/origin.ts';
import { Chips } from '../colours/chips.tsx';
import { drawQrCode } from '../site/qr-code.tsx';
import { RoundBars } from './bars.tsx';
import { useRoster } from './use-teacher.ts';
import { RULE, RULE_BY_CARDS } from './wording.ts';

interface Props {
  readonly summary: ClassSummary;
}

const MOST_NAMES = 32;
const EXAMPLE = parseSequence('BRR');

function resultsOf({ results }: ClassSummary, round: Round): Result[] {
  return results.filter(({ stage }) => stage === round);
}

export function SlideView({ summary }: Props): VNode {
  if (summary.stage === 'waiting') return <Welcome summary={summary} />;
  return summary.stage === 'you-first' || summary.stage === 'reveal' ? (
    <FirstRound summary={summary} />
  ) : (
    <BothRounds summary={summary} />
  );
}

function Welcome({ summary: { code, invite, pupils, locked } }: Props): VNode {
  const { host } = new URL(invite);
  const names = useRoster(code, pupils).slice(-MOST_NAMES).reverse();
  return (
    <div class="slide welcome">
      <div class="felt">
        <p>Go to</p>
        <p class="address">{host}/join</p>
        <p>and type</p>
        <p class="code">{code}</p>
        {locked && <p>The class is locked.</p>}
        {isLoopback(invite) && (
          <p class="warning">
            Phones cannot reach this address. Serve with --host 0.0.0.0, and make the class at the
            address that it prints.
          </p>
        )}
      </div>
      {drawQrCode(invite)}
      <ul class="joined" aria-label="Who has joined">
        {pupils > names.length && names.length > 0 && (
          <li class="more">{pupils - names.length} others, and</li>
        )}
        {names.map(({ name }) => (
          <li key={name}>{name}</li>
        ))}
      </ul>
    </div>
  );
}

function FirstRound({ summary }: Props): VNode {
  const { stage, step, scoring } = summary;
  const shown = stage === 'reveal' ? REVEAL_STEPS[step] : undefined;
  return (
    <div class="slide">
      <RoundBars
        heading="You pick first"
        results={resultsOf(summary, 'you-first')}
        scoring={scoring}
        showsOdds={Boolean(shown)}
        showsReplies={shown === 'replies' || shown === 'rule'}
      />
      <div class="felt talk">
        {!shown && (
          <>
            <h2>Beat the computer</h2>
            <p>Pick three colours, and the computer picks another three.</p>
            <p>Cards are turned until the last three match a pick. That side takes the trick.</p>
            <p>Most {scoring} wins. Which pick is best?</p>
          </>
        )}
        {shown === 'odds' && (
          <>
            <h2>Was it bad luck?</h2>
            <p>Each line marks the wins that the exact odds expect.</p>
            <p>Luck keeps the wins inside the box at least 19 times in 20.</p>
            <p>Why are some boxes wider?</p>
          </>
        )}
        {shown === 'replies' && (
          <>
            <h2>The computer never guessed</h2>
            <p>It saw your pick, and always gave it the same answer.</p>
            <p>Can you find its rule?</p>
          </>
        )}
        {shown === 'rule' && (
          <>
            <h2>The rule</h2>
            <p>{RULE}</p>
            <p>
              <Chips sequence={bestReply(EXAMPLE, scoring)} /> beats <Chips sequence={EXAMPLE} />
            </p>
            <p>
              {scoring === 'cards'
                ? RULE_BY_CARDS
                : 'When they are one card from a trick, it has often just taken it.'}
            </p>
          </>
        )}
      </div>
    </div>
  );
}

function BothRounds({ summary }: Props): VNode {
  const { stage, scoring } = summary;
  const [first, second] = [resultsOf(summary, 'you-first'), resultsOf(summary, 'you-second')];
  const heading = (words: string, results: readonly Result[]): string => {
    const all = pool(results.map(({ outcomes }) => outcomes));
    return gamesIn(all) > 0 ? `${words}: ${percent(all.user / gamesIn(all), 0)} won` : words;
  };
  return (
    <div class="slide both">
      <RoundBars
        heading={heading('Picking first', first)}
        results={first}
        scoring={scoring}
        showsOdds
      />
      <RoundBars
        heading={heading('Picking second', second)}
        results={second}
        scoring={scoring}
        showsOdds={stage === 'closed'}
      />
    </div>
  );
}
