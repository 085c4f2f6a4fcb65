import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ADDRESS_DELAY_MS } from '../../../shared/ui/browser.ts';
import { hydrateIsland } from '../../../shared/ui/island.tsx';
import { type Problem, ProblemNote } from '../../../shared/ui/problem.tsx';
import { ShareLink } from '../../../shared/ui/share-link.tsx';
import { formatLab, type LabState, picksIn } from '../../links/lab.ts';
import { dealLink } from '../wording.ts';
import { LabOptions, PickBar } from './pick-controls.tsx';
import { Race } from './race.tsx';
import { BestReplyStep } from './steps/best-reply.tsx';
import { ConwayStep } from './steps/conway.tsx';
import { LongGamesStep } from './steps/long-games.tsx';
import { NoBestPickStep } from './steps/no-best-pick.tsx';
import { WaitTimesStep } from './steps/wait-times.tsx';

interface Props {
  readonly origin: string;
  readonly first: LabState;
  readonly problem?: Problem | undefined;
}

export function WhyLab({ origin, first, problem }: Props): VNode {
  const [lab, setLab] = useState(first);
  const labProps = { lab, onChange: setLab };
  const picks = picksIn(lab);
  const pair = { ...picks, faces: lab.faces };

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
        <h1>Why the second pick wins</h1>
        <p class="lead">
          Two players each pick a run of tosses. A fair coin is tossed until one of the runs comes
          up. This is Penney’s game, and it only looks even.
        </p>
        <ProblemNote problem={lab === first ? problem : undefined} />
        <LabOptions {...labProps} />
      </header>
      <PickBar picks={picks} {...labProps} />
      <div class="stack sections">
        <Race pair={pair} {...labProps} />
        <WaitTimesStep {...pair} />
        <BestReplyStep {...pair} />
        <ConwayStep {...pair} />
        <NoBestPickStep {...pair} />
        <LongGamesStep {...pair} />
        <section class="columns even lab-end">
          <div class="stack">
            <h2>Now try it with cards</h2>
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
          </div>
          <ShareLink label="Link to the lab as it stands" url={origin + formatLab(lab)} />
        </section>
      </div>
    </div>
  );
}

hydrateIsland('why', WhyLab);
