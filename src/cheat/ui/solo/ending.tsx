import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { hexDigest } from '../../../shared/digest.ts';
import { formatCount } from '../../../shared/figures.ts';
import { at } from '../../../shared/lists.ts';
import { ProblemNote } from '../../../shared/ui/problem.tsx';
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
import { hideId, replayPath } from './links.ts';
import { savedGames } from './saved-games.ts';
import { useStart } from './use-start.ts';

interface Props {
  readonly view: FinishedView;
  /** This is set if the others played on after the player went out. */
  readonly onWatch: (() => void) | undefined;
  readonly onClose: () => void;
}

export function Ending({ view, onWatch, onClose }: Props): VNode {
  const { place } = at(view.seats, view.seat);
  const day = dayOfGame(view);
  const again = { level: view.level, ...view.rules, ...(day && { seed: view.seed }) };
  const { start, problem } = useStart(again);
  const portrait = place ? at(view.seats, view.seat) : winnerOf(view.seats);
  useLayoutEffect(() => hideId(view), []);
  return (
    <Sheet title={headlineOf(view)} portrait={portrait} hasWon={place === 1} onClose={onClose}>
      <p class="summary">{summaryOf(view)}</p>
      {day && <DayEnding day={day} view={view} />}
      {view.earnsScore && <ScoreForm view={view} />}
      <p class="actions">
        <button type="button" class={day ? undefined : 'primary'} onClick={ignoreRepeats(start)}>
          {day ? 'Play it again' : 'Play again'}
        </button>
        <a class="button" href={`${replayPath(view.permalink)}#review`}>
          Review my game
        </a>
        {onWatch && (
          <button type="button" onClick={onWatch}>
            Watch the rest
          </button>
        )}
        <a class="button" href={replayPath(view.permalink)}>
          Replay
        </a>
      </p>
      <ProblemNote problem={problem} onRetry={start} />
      {!day && <ShareLink label="Share this game’s replay" url={view.permalink} />}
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
function summaryOf(view: FinishedView): string {
  const { seats, seat, events, turns, ranked, rules } = view;
  const { place, cards, cheats } = at(seats, seat);
  const out = events.findLastIndex((event) => event.seat === seat) + 1;
  const cause = isStandard(rules)
    ? 'A chosen seed, or a game restored from a backup, earns'
    : 'House rules earn';
  const lines = [
    cards > 0 &&
      turns >= turnLimitOf(rules) &&
      `The game stopped at ${formatCount(turns)} turns, and the fewest cards took the open places.`,
    cards > 0
      ? `You were left with ${plural(cards, 'card')}.`
      : `Out in ${plural(out, 'turn')}, counting everyone’s.`,
    cheats === 0 ? 'You never bluffed.' : `You made ${plural(cheats, 'bluff')}.`,
    place === 1 && !ranked && !dayOfGame(view) && `${cause} no high score.`,
  ];
  return lines.filter(Boolean).join('\n');
}

function SeedCheck({ view }: { readonly view: FinishedView }): VNode {
  const promised = savedGames().find((game) => game.id === view.id)?.commitment ?? view.commitment;
  return (
    <p class="hint">
      The seed was{' '}
      <code>
        <bdi>{view.seed}</bdi>
      </code>
      . Your browser hashed it: it{' '}
      <b>{hexDigest(view.seed) === promised ? 'matches' : 'does not match'}</b> the commitment{' '}
      <code>{promised.slice(0, 12)}…</code> made when the game began.
    </p>
  );
}
