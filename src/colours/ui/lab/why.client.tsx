import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ADDRESS_DELAY_MS } from '../../../shared/ui/browser.ts';
import { hydrateIsland } from '../../../shared/ui/island.tsx';
import { type Problem, ProblemNote, problemIn } from '../../../shared/ui/problem.tsx';
import { ShareLink } from '../../../shared/ui/share-link.tsx';
import { formatLetters } from '../../faces.ts';
import { DEFAULT_LAB, formatLab, type LabState, raceIn } from '../../links/lab.ts';
import { dealLink } from '../../links/pages.ts';
import { cardPicks } from '../../match-up.ts';
import { checkRace } from '../../odds/race.ts';
import type { Run } from '../../sequence.ts';
import { BentCoin } from './bent-coin.tsx';
import { LabLink, type LabProps } from './lab-link.tsx';
import { FaceSwitch, PickBar } from './pick-controls.tsx';
import { RaceSection } from './race.tsx';
import { Steps } from './steps/steps.tsx';
import type { Pair } from './wording.tsx';

interface Props {
  readonly origin: string;
  readonly first: LabState;
  readonly problem?: Problem | undefined;
}

export function WhyLab({ origin, first, problem }: Props): VNode {
  const [lab, setLab] = useState(first);
  const labProps = { lab, onChange: setLab };
  const pair = { ...raceIn(lab), faces: lab.faces };
  const noRace = problemIn(() => checkRace(pair, lab.faces));
  const isExplained = !noRace && lab.stage === 'explain';

  useEffect(() => {
    if (lab === first) return undefined;
    const timer = setTimeout(
      () => history.replaceState(null, '', formatLab(lab)),
      ADDRESS_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, [lab, first]);

  return (
    <div class="lab">
      <header class="stack">
        <h1>Race two runs of tosses</h1>
        <p class="lead">
          In Penney’s game, two players each pick a run, and a coin is tossed until one of the runs
          comes up. Tap a toss below to flip it.
        </p>
        <ProblemNote problem={lab === first ? problem : undefined} />
        {lab.stage === 'explain' && (
          <div class="row spread lab-options">
            <Suggestions {...labProps} />
            <FaceSwitch {...labProps} />
          </div>
        )}
      </header>
      <PickBar pair={pair} {...labProps} />
      <div class="stack sections">
        {noRace ? (
          <p class="problem" id="race" role="alert">
            {noRace.message}
          </p>
        ) : (
          <RaceSection pair={pair} {...labProps} />
        )}
        {isExplained && <BentCoin pair={pair} {...labProps} />}
        {isExplained && <Steps {...pair} />}
        <section class="columns even lab-end">
          {isExplained && <WithCards {...pair} />}
          {!noRace && (
            <ShareLink label="Link to the lab as it stands" url={origin + formatLab(lab)} />
          )}
        </section>
      </div>
    </div>
  );
}

function Suggestions(props: LabProps): VNode {
  const offer = (user: string, computer: string): VNode => (
    <LabLink
      {...props}
      to={{
        user: user as Run,
        computer: computer as Run,
        heads: DEFAULT_LAB.heads,
        faces: 'coins',
        tosses: 0,
      }}
    >
      {`${formatLetters(user, 'coins')} against ${formatLetters(computer, 'coins')}`}
    </LabLink>
  );
  return (
    <p class="hint">
      With a fair coin, try {offer('RR', 'BR')}, then {offer('RBR', 'RRB')}. The surprise is{' '}
      {offer('BRBR', 'RBRR')}: the longer wait usually wins.
    </p>
  );
}

function WithCards(pair: Pair): VNode {
  const picks = cardPicks(pair);
  return (
    <div class="stack">
      <h2>Now try it with cards</h2>
      {picks ? (
        <p class="actions">
          <a
            class="button primary"
            href={dealLink('/api/play', picks.user, picks.computer, 'tricks')}
            rel="nofollow"
          >
            Deal these picks
          </a>
          <a class="button" href={`/odds?user=${picks.user}&computer=${picks.computer}`}>
            The odds of every pick
          </a>
        </p>
      ) : (
        <p>
          <a href="/">The card game</a> takes two picks of the same length, from 3 to 5.
        </p>
      )}
    </div>
  );
}

hydrateIsland('why', WhyLab);
