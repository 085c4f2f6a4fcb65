import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { hexDigest } from '../../../shared/digest.ts';
import { formatCount } from '../../../shared/figures.ts';
import { at } from '../../../shared/lists.ts';
import { ShareLink } from '../../../shared/ui/share-link.tsx';
import { plural } from '../../../shared/words.ts';
import { isStandard, turnLimitOf } from '../../house-rules.ts';
import type { FinishedView } from '../../schemas.ts';
import { DayEnding } from '../daily/day-ending.tsx';
import { dayOfGame } from '../daily/days.ts';
import { ignoreRepeats } from '../ignore-repeats.ts';
import { Sheet } from '../play/sheet.tsx';
import { winnerOf } from '../replay/replay-words.ts';
import { ScoreForm } from '../scores/score-form.tsx';
import { Standings } from '../standings.tsx';
import { namePlace } from '../wording.ts';
import { hideId } from './address.ts';
import { replayPath } from './links.ts';
import { savedGames } from './saved-games.ts';
import { StartProblem, useStart } from './start.tsx';
import type { FinishedSoloView } from './transport.ts';

interface Props {
  readonly view: FinishedSoloView;
  /** This is set if the others played on after the player went out. */
  readonly onWatch: (() => void) | undefined;
  readonly onClose: () => void;
}

export function Ending({ view, onWatch, onClose }: Props): VNode {
  const { place } = at(view.seats, view.seat);
  const day = dayOfGame(view);
  const again = { level: view.level, ...view.rules, ...(day && { seed: view.seed }) };
  const starting = useStart(again);
  const portrait = place ? at(view.seats, view.seat) : winnerOf(view.seats);
  const replay = view.permalink && replayPath(view.permalink);
  useLayoutEffect(() => hideId(view), []);
  return (
    <Sheet title={headlineOf(view)} portrait={portrait} hasWon={place === 1} onClose={onClose}>
      <p class="summary">{summaryOf(view)}</p>
      {day && <DayEnding day={day} view={view} />}
      {view.earnsScore && <ScoreForm view={view} />}
      <p class="actions">
        <button
          type="button"
          class={day ? undefined : 'primary'}
          onClick={ignoreRepeats(starting.start)}
        >
          {day ? 'Play it again' : 'Play again'}
        </button>
        {replay && (
          <a class="button" href={`${replay}#review`}>
            Review my game
          </a>
        )}
        {onWatch && (
          <button type="button" onClick={onWatch}>
            Watch the rest
          </button>
        )}
        {replay && (
          <a class="button" href={replay}>
            Replay
          </a>
        )}
      </p>
      <StartProblem {...starting} />
      {!day && replay && <ShareLink label="Share this game’s replay" url={view.permalink} />}
      <details>
        <summary>Standings and the seed</summary>
        <div class="stack">
          <Standings seats={view.seats} />
          <SeedCheck view={view} />
        </div>
      </details>
    </Sheet>
  );
}

function headlineOf({ seats, seat }: FinishedView): string {
  const { place } = at(seats, seat);
  if (place === null) return `${winnerOf(seats).name} wins`;
  return place === 1 ? 'You win!' : `You come ${namePlace(place)}`;
}

/** Returns one sentence on each line. */
function summaryOf(view: FinishedSoloView): string {
  const { seats, seat, events, turns, ranked, rules, permalink, playedOnFrom } = view;
  const { place, cards, cheats } = at(seats, seat);
  const out = events.findLastIndex((event) => event.seat === seat) + 1;
  const lines = [
    cards > 0 &&
      turns >= turnLimitOf(rules) &&
      `The game stopped at ${formatCount(turns)} turns, and the fewest cards took the open places.`,
    cards > 0
      ? `You were left with ${plural(cards, 'card')}.`
      : `Out in ${plural(out, 'turn')}, counting everyone’s.`,
    playedOnFrom === undefined
      ? describeBluffs(cheats)
      : `You played on from turn ${playedOnFrom + 1}.`,
    place === 1 && !ranked && !dayOfGame(view) && `${whyUnranked(view)} no high score.`,
    !permalink && 'This game is too long for a link, so it has no replay.',
  ];
  return lines.filter(Boolean).join('\n');
}

function describeBluffs(count: number): string {
  return count === 0 ? 'You never bluffed.' : `You made ${plural(count, 'bluff')}.`;
}

function whyUnranked({ rules, code }: FinishedSoloView): string {
  if (!isStandard(rules)) return 'House rules earn';
  if (code) return 'A game that your own browser dealt earns';
  return 'A chosen seed, or a game restored from a backup, earns';
}

/** A game in the browser was promised nothing, so it has only its seed to show. */
function SeedCheck({ view }: { readonly view: FinishedSoloView }): VNode {
  const promised = savedGames().find((game) => game.id === view.id)?.commitment ?? view.commitment;
  return (
    <p class="hint">
      The seed was{' '}
      <code>
        <bdi>{view.seed}</bdi>
      </code>
      .
      {!view.code && (
        <>
          {' '}
          Your browser hashed it: it{' '}
          <b>{hexDigest(view.seed) === promised ? 'matches' : 'does not match'}</b> the commitment{' '}
          <code>{promised.slice(0, 12)}…</code> made when the game began.
        </>
      )}
    </p>
  );
}
