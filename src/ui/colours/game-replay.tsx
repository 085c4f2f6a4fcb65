import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Hindsight } from '../../colours/hindsight.ts';
import { momentAt } from '../../colours/moment.ts';
import type { GameReport } from '../../colours/report.ts';
import { PlaybackControls } from '../playback/controls.tsx';
import { usePlayback } from '../playback/use-playback.ts';
import { classes } from '../site/classes.ts';
import { ShareLink } from '../site/share-link.tsx';
import { Chips } from './chips.tsx';
import { Provenance } from './provenance.tsx';
import { Stage } from './stage.tsx';
import { countIfOwn, expectOwnGame, Tally } from './tally.tsx';
import { TrickList } from './trick-list.tsx';
import { WhatIf } from './what-if.tsx';
import { dealLink, scoreLine, titleOf, VERDICTS } from './wording.ts';

const CARD_MS = 420;
const TRICK_MS = 1400;

export function GameReplay({
  game,
  hindsight,
}: {
  readonly game: GameReport;
  readonly hindsight: Hindsight;
}): VNode {
  const playback = usePlayback('card', game.deck.length, (turned) =>
    momentAt(game, turned).winner ? TRICK_MS : CARD_MS,
  );
  const { position, length, started, speed } = playback;
  useEffect(() => countIfOwn(game.outcome, game.permalink), [game]);
  return (
    <div
      class={classes('replay', !started && 'waiting', position < length && 'unfinished')}
      data-speed={speed}
    >
      <header class="heading">
        <h1 tabIndex={-1}>{titleOf(game)}</h1>
        <p class="lead">
          {game.seed === null ? (
            'A real pack'
          ) : (
            <>
              Seed{' '}
              <code>
                <bdi>{game.seed}</bdi>
              </code>
            </>
          )}
          , scored by {game.scoring}
        </p>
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
        <div class="stack pinned">
          <Stage game={game} playback={playback} />
          <PlaybackControls playback={playback} />
          <p class="actions">
            <a class="button primary" href={`/?user=${game.user}&scoring=${game.scoring}`}>
              Play again
            </a>
            <a
              class="button"
              href={dealLink(game)}
              title="The same picks, on a new deck"
              rel="nofollow"
              onClick={expectOwnGame}
            >
              Redeal
            </a>
          </p>
          <Tally />
        </div>
        <TrickList game={game} turned={position} />
      </div>
      <div class="columns even afterword">
        <div class="stack">
          <Sharing game={game} />
          <Provenance game={game} />
        </div>
        <WhatIf game={game} hindsight={hindsight} />
      </div>
    </div>
  );
}

function Sharing({ game }: { readonly game: GameReport }): VNode {
  const { origin, pathname } = new URL(game.permalink);
  const file = `same-deal-${game.user}-${game.computer}-${pathname.slice(-8)}`;
  return (
    <section class="panel stack">
      <h2>Share this game</h2>
      <ShareLink label="Link to this game" url={game.permalink} />
      <p>
        Download the{' '}
        <a href={`${pathname}.txt`} download={`${file}.txt`}>
          transcript
        </a>{' '}
        or the{' '}
        <a href={`${pathname}.json`} download={`${file}.json`}>
          JSON
        </a>
        .
      </p>
      <details class="scripted">
        <summary>Challenge a friend</summary>
        <ShareLink
          label={`Link to play against your ${game.user}`}
          url={`${origin}/?computer=${game.user}&scoring=${game.scoring}`}
        />
      </details>
    </section>
  );
}
