import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isStandard } from '../../cheat/house-rules.ts';
import type { Table } from '../../cheat/rules.ts';
import { handsAt, sceneAt, tablesOf } from '../../cheat/scene.ts';
import type { Replay } from '../../cheat/schemas.ts';
import { tableView } from '../../cheat/view.ts';
import { at } from '../../util/lists.ts';
import { CardFace } from '../cards/card-face.tsx';
import { PlaybackControls } from '../playback/controls.tsx';
import { classes } from '../site/classes.ts';
import { ShareLink } from '../site/share-link.tsx';
import type { Sitter } from './cast.ts';
import { Portrait } from './face.tsx';
import { seatsOf, summaryOf, winnerOf } from './replay-words.ts';
import { Standings } from './standings.tsx';
import { CardTable } from './table/card-table.tsx';
import { TopBar } from './table/top-bar.tsx';
import { useReplayBeat } from './use-replay-beat.ts';
import { useSavedScore } from './use-saved-score.ts';
import { nameGame, tellBeat, tellBriefly, tellTurn } from './wording.ts';

export function ReplayView({ replay }: { readonly replay: Replay }): VNode {
  const { moves, level, rules, ranked, seed, permalink } = replay;
  // The page is cached for good, and a name may be saved or hidden later.
  const score = useSavedScore(ranked && winnerOf(replay.seats).human ? permalink : undefined);
  const seats = seatsOf(replay, score?.name);
  const seating = { sitters: seats, viewer: null };
  const tables = useMemo(() => tablesOf(replay), [replay]);
  const { events } = useMemo(() => tableView(at(tables, moves.length), null), [tables]);
  const lines = useMemo(() => events.map((it) => tellTurn(it, seating).join(' ')), [events, score]);
  const { beat, playback } = useReplayBeat(events);
  const scene = sceneAt(events, rules, beat);
  const event = events[beat.turn - 1];
  const story = event && !playback.playing ? tellBriefly(event, seating) : tellBeat(scene, seating);

  return (
    <>
      <div class={classes('card-room replaying', !playback.started && 'unstarted')}>
        <TopBar title={nameGame(replay.shared ? 'with friends' : level, rules)}>
          <a class="button" href={dealLink(replay)}>
            Try this deal
          </a>
        </TopBar>
        <CardTable scene={scene} seating={seating} truth={moves[beat.turn - 1]}>
          <p role="status">{story}</p>
        </CardTable>
        <OpenHands hands={handsAt(tables, beat)} sitters={seats} active={scene.active} />
        <div class="dock">
          <PlaybackControls playback={playback} />
        </div>
      </div>
      <div class="columns even replay-notes">
        <section class="panel stack">
          <h2>
            <bdi>{winnerOf(seats).name}</bdi> wins
          </h2>
          <p>
            {summaryOf(replay)}, from the seed{' '}
            <code>
              <bdi>{seed}</bdi>
            </code>
          </p>
          <Standings seats={seats} />
          <ShareLink label="Link to this replay" url={permalink + playback.fragment} />
        </section>
        <section class="panel stack">
          <h2>Every turn</h2>
          <ol class="log">
            {moves.map(({ cheat }, index) => (
              <li key={index}>
                <a
                  href={`#turn=${index + 1}`}
                  aria-current={index + 1 === beat.turn}
                  onClick={() => scrollTo(0, 0)}
                >
                  {lines[index]}
                </a>{' '}
                {cheat && <span class="badge bluff">Bluff</span>}
              </li>
            ))}
          </ol>
        </section>
      </div>
    </>
  );
}

function dealLink({ level, seed, rules }: Replay): string {
  const house = isStandard(rules) ? {} : { ...rules, seats: String(rules.seats) };
  return `/cheat?${new URLSearchParams({ level, seed, ...house })}`;
}

interface HandsProps {
  readonly hands: Table['hands'];
  readonly sitters: readonly Sitter[];
  readonly active: number;
}

function OpenHands({ hands, sitters, active }: HandsProps): VNode {
  return (
    <ul class="open-hands" aria-label="Hands">
      {sitters.map((sitter, seat) => (
        <li key={seat} class={classes(seat === active && 'active')}>
          <Portrait sitter={sitter} />
          <span class="unseen">{sitter.name}</span>
          {at(hands, seat).map((card) => (
            <span key={card} class="corner">
              <CardFace card={card} />
            </span>
          ))}
        </li>
      ))}
    </ul>
  );
}
