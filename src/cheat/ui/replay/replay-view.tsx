import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { CardFace } from '../../../cards/ui/card-face.tsx';
import { formatPercent } from '../../../shared/figures.ts';
import { at } from '../../../shared/lists.ts';
import { classNames } from '../../../shared/ui/class-names.ts';
import { PlaybackControls } from '../../../shared/ui/playback/controls.tsx';
import { ShareLink } from '../../../shared/ui/share-link.tsx';
import { RULES_V1 } from '../../house-rules.ts';
import type { ReviewedReplay } from '../../review/schemas.ts';
import type { GameState } from '../../rules.ts';
import { handsAt, sceneAt, statesOf } from '../../scene.ts';
import type { Replay } from '../../schemas.ts';
import { publicView } from '../../view.ts';
import type { PlayerIdentity } from '../avatars.ts';
import { Portrait } from '../face.tsx';
import { Felt } from '../felt/felt.tsx';
import { SeatName } from '../felt/seat-name.tsx';
import { TopBar } from '../felt/top-bar.tsx';
import { ReviewPanel } from '../review/review-panel.tsx';
import { TurnLink } from '../review/turn-link.tsx';
import { reviewFragment, useReviewedSeat } from '../review/use-reviewed-seat.ts';
import { rulesQuery } from '../rules/links.ts';
import { useSavedScore } from '../scores/use-saved-score.ts';
import { Standings } from '../standings.tsx';
import {
  describeBeat,
  describeBriefly,
  describeTurn,
  nameGame,
  nameSeat,
  type Seating,
} from '../wording.ts';
import { PlayOnSheet } from './play-on-sheet.tsx';
import { seatsOf, summaryOf, winnerOf } from './replay-words.ts';
import { useReplayBeat } from './use-replay-beat.ts';

export function ReplayView({ replay }: { readonly replay: ReviewedReplay }): VNode {
  const { moves, level, rules, ranked, seed, permalink } = replay;
  // The name is fetched, because the page is cached for ever and a score may be saved or hidden later.
  const score = useSavedScore(ranked && winnerOf(replay.seats).human ? permalink : undefined);
  const seats = seatsOf(replay, score?.name);
  const seating = { players: seats, viewer: null };
  const opponents = replay.shared ? 'with friends' : level;
  const states = useMemo(() => statesOf(replay), [replay]);
  const { events } = useMemo(() => publicView(at(states, moves.length), null), [states]);
  const lines = useMemo(
    () => events.map((it) => describeTurn(it, seating).join(' ')),
    [events, score],
  );
  const { beat, playback } = useReplayBeat(events);
  const reviewed = useReviewedSeat(seats, () => playback.seek(moves.length));
  const doubtAt = (turn: number): string | undefined =>
    describeDoubt(moves[turn - 1]?.bluffChance[reviewed.seat], nameSeat(seating, reviewed.seat));
  const noteAt = (turn: number): string =>
    [describeCover(moves[turn - 1], seating), doubtAt(turn)].filter(Boolean).join(' ');
  // At the end, the last cards stay face up while the seats show the final places and hands.
  const seatsAt =
    beat.turn === moves.length && !playback.playing ? { ...beat, stage: 'settled' as const } : beat;
  const scene = { ...sceneAt(events, rules, beat), seats: sceneAt(events, rules, seatsAt).seats };
  const event = events[beat.turn - 1];
  const story =
    event && !playback.playing ? describeBriefly(event, seating) : describeBeat(scene, seating);
  const [playOnTurn, setPlayOnTurn] = useState<number>();

  function offerPlayOn(): void {
    playback.seek(beat.turn);
    setPlayOnTurn(beat.turn);
  }

  return (
    <>
      <div class={classNames('card-room replaying', !playback.started && 'unstarted')}>
        {/* The two buttons leave no room for the other house rules, which are named below. */}
        <TopBar title={nameGame(opponents, { ...RULES_V1, claims: rules.claims })}>
          <a
            class="button"
            href={reviewFragment(reviewed.seat)}
            onClick={() => reviewed.section.current?.scrollIntoView()}
          >
            Review
          </a>
          <button
            type="button"
            class="button scripted"
            aria-label="Play on from here"
            onClick={offerPlayOn}
          >
            Play on<span>&nbsp;from here</span>
          </button>
        </TopBar>
        <Felt scene={scene} seating={seating} truth={moves[beat.turn - 1]}>
          <p role="status">{story}</p>
          <p class="doubt">{describeCover(moves[beat.turn - 1], seating) ?? doubtAt(beat.turn)}</p>
        </Felt>
        <OpenHands
          hands={handsAt(states, seatsAt)}
          players={seats}
          active={scene.active}
          packs={rules.packs}
        />
        <div class="dock">
          <PlaybackControls playback={playback} />
        </div>
        {playOnTurn !== undefined && (
          <PlayOnSheet
            replay={replay}
            states={states}
            players={seats}
            turn={playOnTurn}
            likely={reviewed.seat}
            onClose={() => setPlayOnTurn(undefined)}
          />
        )}
      </div>
      <div class="columns even replay-notes">
        <section class="panel stack">
          <h2>
            <bdi>{winnerOf(seats).name}</bdi> wins
          </h2>
          <p>
            {nameGame(opponents, rules)}. {summaryOf(replay)}, from the seed{' '}
            <code>
              <bdi>{seed}</bdi>
            </code>
          </p>
          {replay.playedOnFrom !== undefined && (
            <p class="hint">
              It was played on from turn {replay.playedOnFrom + 1} of another game’s replay, so the
              earlier moves are that game’s.
            </p>
          )}
          <Standings seats={seats} />
          <ShareLink label="Link to this replay" url={permalink + playback.fragment} />
          <p>
            <a class="button" href={dealLink(replay)}>
              Try this deal
            </a>
          </p>
        </section>
        <section class="panel stack">
          <h2>Every turn</h2>
          <ol class="log">
            {moves.map(({ cheat }, index) => (
              <li key={index}>
                <TurnLink turn={index + 1} isCurrent={index + 1 === beat.turn}>
                  {lines[index]}
                </TurnLink>{' '}
                {cheat && <span class="badge bluff">Bluff</span>}{' '}
                <span class="hint">{noteAt(index + 1)}</span>
              </li>
            ))}
          </ol>
        </section>
        <ReviewPanel
          replay={replay}
          players={seats}
          states={states}
          lines={lines}
          reviewed={reviewed}
        />
      </div>
    </>
  );
}

function describeCover(
  move: Replay['moves'][number] | undefined,
  seating: Seating,
): string | undefined {
  return move?.covered
    ?.map(
      (seat) =>
        `A computer ${seat === move.seat ? 'played' : 'called'} for ${nameSeat(seating, seat)}.`,
    )
    .join(' ');
}

function describeDoubt(chance: number | null | undefined, name: string): string | undefined {
  if (typeof chance !== 'number') return undefined;
  if (chance === 1) return `${name} could prove it a bluff.`;
  return `Estimate for ${name}: ${formatPercent(chance, 0)} likely a bluff.`;
}

function dealLink({ level, seed, rules }: Replay): string {
  return `/cheat?${new URLSearchParams({ level, seed, ...rulesQuery(rules) })}`;
}

interface HandsProps {
  readonly hands: GameState['hands'];
  readonly players: readonly PlayerIdentity[];
  readonly active: number;
  readonly packs: number;
}

function OpenHands({ hands, players, active, packs }: HandsProps): VNode {
  const names = players.map(({ name }) => name);
  return (
    <ul class={classNames('open-hands', packs > 1 && 'crowded')} aria-label="Hands">
      {players.map((player, seat) => (
        <li key={seat} class={classNames(seat === active && 'active')}>
          <Portrait player={player} />
          <SeatName name={player.name} names={names} />
          {at(hands, seat).map((card, index) => (
            <span key={index} class="corner">
              <CardFace card={card} />
            </span>
          ))}
        </li>
      ))}
    </ul>
  );
}
