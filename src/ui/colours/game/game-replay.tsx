import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Picked } from '../../../colours/match-up.ts';
import { momentAt } from '../../../colours/moment.ts';
import type { Hindsight } from '../../../colours/odds/hindsight.ts';
import type { GameReport } from '../../../colours/report.ts';
import { PlaybackControls } from '../../playback/controls.tsx';
import { usePlayback } from '../../playback/use-playback.ts';
import { classes } from '../../site/classes.ts';
import { Chips } from '../chips.tsx';
import { LinkedNotes, Notes } from '../notes.tsx';
import { JUST_DEALT, justDealt, Tally, useOwnGames } from '../tally.tsx';
import { dealLink, scoreLine, titleOf, VERDICTS } from '../wording.ts';
import { ChanceChart, TurningPoint } from './chance-chart.tsx';
import { type Answered, Comparison } from './comparison.tsx';
import { Provenance } from './provenance.tsx';
import { Sharing } from './sharing.tsx';
import { Stage } from './stage.tsx';
import { TrickList } from './trick-list.tsx';
import { WhatIf } from './what-if.tsx';

const CARD_MS = 420;
const TRICK_MS = 1400;

const PICKS: Readonly<Record<Picked, string>> = {
  random: 'The computer picked at random.',
  best: 'The computer played the best reply.',
  named: 'The computer’s sequence was set.',
};

interface Props {
  readonly game: GameReport;
  readonly hindsight: Hindsight;
  /** Set when this game answers a friend's. */
  readonly challenge?: Answered | undefined;
}

export function GameReplay({ game, hindsight, challenge }: Props): VNode {
  const picked = useOwnGames([game]) ?? hindsight.likelyPicked;
  const playback = usePlayback('card', game.deck.length, (turned) =>
    momentAt(game, turned).winner ? TRICK_MS : CARD_MS,
  );
  const { position, length, started, speed } = playback;
  const [furthest, setFurthest] = useState(0);
  useLayoutEffect(() => {
    if (started) setFurthest((before) => Math.max(before, position));
  }, [started, position]);
  const seen = Math.max(furthest, position);

  return (
    <div
      class={classes('replay arriving', !started && 'waiting', seen < length && 'unfinished')}
      data-speed={speed}
    >
      <header class="heading">
        <h1 tabIndex={-1}>{challenge ? 'Your try at the challenge' : titleOf(game)}</h1>
        {challenge ? (
          <Comparison game={game} challenge={challenge} isOver={seen === length} />
        ) : (
          <Source game={game} picked={picked} />
        )}
        <Notes notes={game.notes} />
        {game.seed === null && <LinkedNotes />}
        <p class="printed">
          You <Chips sequence={game.user} /> Computer <Chips sequence={game.computer} />{' '}
          <b>
            {VERDICTS[game.outcome]}, {scoreLine(game)}.
          </b>
          <br />
          <span class="hint">{game.permalink}</span>
        </p>
      </header>
      <div class="columns">
        <div class="stack pinned table-side">
          <Stage game={game} playback={playback} />
          <ChanceChart hindsight={hindsight} playback={playback} seen={seen} />
          <PlaybackControls playback={playback} />
          {challenge ? (
            <p class="actions">
              <a class="button primary" href={challenge.invitation}>
                Try other colours
              </a>
              <a class="button" href="/">
                Deal your own
              </a>
            </p>
          ) : (
            <NextGames game={game} picked={picked} setUp={hindsight.setUps[picked]} />
          )}
          <TurningPoint game={game} hindsight={hindsight} playback={playback} />
          <Tally />
        </div>
        <TrickList game={game} turned={position} />
      </div>
      <div class="columns even afterword">
        <div class="stack">
          <Sharing
            game={game}
            fragment={playback.fragment}
            invitation={hindsight.challenge}
            result={challenge?.url}
          />
          <Provenance game={game} />
        </div>
        <WhatIf game={game} hindsight={hindsight} />
      </div>
    </div>
  );
}

function Source({ game, picked }: { game: GameReport; picked: Picked }): VNode {
  return (
    <p class="source">
      <span>
        By {game.scoring}, from{' '}
        {game.seed === null ? (
          'a real pack'
        ) : (
          <>
            seed{' '}
            <code>
              <bdi>{game.seed}</bdi>
            </code>
          </>
        )}
        .
      </span>{' '}
      <span>{PICKS[picked]}</span>
    </p>
  );
}

function NextGames({
  game,
  picked,
  setUp,
}: {
  game: GameReport;
  picked: Picked;
  setUp: string;
}): VNode {
  const { user, computer, scoring } = game;
  return (
    <p class="actions">
      <a class="button primary" href={setUp}>
        Play again
      </a>
      <a
        class="button"
        href={dealLink('/api/play', user, computer, scoring) + justDealt(picked)}
        title="The same picks, on a new deck"
        rel="nofollow"
      >
        Redeal
      </a>
      <a
        class="button"
        href={dealLink('/ten', user, picked === 'named' ? computer : picked, scoring) + JUST_DEALT}
        rel="nofollow"
      >
        Play ten
      </a>
      <a class="button" href="#share">
        Challenge a friend
      </a>
    </p>
  );
}
