import { Fragment, type VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { at } from '../../../shared/lists.ts';
import { Switch } from '../../../shared/ui/setting.tsx';
import { playOnFrom } from '../../link/play-on.ts';
import type { Review, ReviewedReplay } from '../../review/schemas.ts';
import { type GameState, pileCards, type Seat } from '../../rules.ts';
import { nameClaim } from '../../words.ts';
import type { PlayerIdentity } from '../avatars.ts';
import { nameSeat } from '../wording.ts';
import { MistakeCard } from './mistake-card.tsx';
import { TurnLink } from './turn-link.tsx';
import type { ReviewedSeat } from './use-reviewed-seat.ts';
import { WinChart } from './win-chart.tsx';

type Moves = ReviewedReplay['moves'];

interface Props {
  readonly replay: ReviewedReplay;
  readonly players: readonly PlayerIdentity[];
  /** The state at the deal and after each turn, and a description of each turn. */
  readonly states: readonly GameState[];
  readonly lines: readonly string[];
  readonly reviewed: ReviewedSeat;
}

/** Anyone may read a review, so it uses the player's name and never "you". */
export function ReviewPanel(props: Props): VNode {
  const { replay, players, reviewed } = props;
  const { seat, section, choose } = reviewed;
  const name = nameSeat({ players, viewer: null }, seat);
  return (
    <section id="review" class="panel stack review" ref={section} tabIndex={-1} aria-label="Review">
      <div class="row spread">
        <h2>
          <bdi>{at(players, seat).name}</bdi>’s game, reviewed
        </h2>
        <div class="scripted">
          <Switch
            name="seat"
            label="Seat"
            options={players.map((_, each) => [each, nameSeat({ players, viewer: null }, each)])}
            value={seat}
            onChange={choose}
          />
        </div>
      </div>
      {replay.judged ? <Judgement {...props} name={name} /> : <Facts {...props} />}
      {replay.moves.some(({ covered }) => covered?.includes(seat)) && (
        <p class="hint">Moves that a computer made for {name} are left out.</p>
      )}
    </section>
  );
}

function Facts({
  replay: { moves, reviews, seats, slowerCalls },
  reviewed: { seat },
}: Props): VNode {
  // Only a solo player's slower calls are recorded.
  const slower = at(seats, seat).human ? slowerCalls : undefined;
  const called = slower ? 'called, first or not' : 'was the first to call';
  const calls = (wasCheat: boolean): number[] =>
    moves.flatMap(({ caller, cheat, covered }, index) =>
      (caller === seat || slower?.includes(index + 1)) &&
      cheat === wasCheat &&
      !covered?.includes(seat)
        ? [index + 1]
        : [],
    );
  return (
    <>
      <dl class="tallies">
        <Bluffs review={at(reviews, seat)} moves={moves} seat={seat} />
        <Tally title="Right calls" turns={calls(true)}>
          {`Bluffs that this seat ${called}.`}
        </Tally>
        <Tally title="Wrong calls" turns={calls(false)}>
          {`True claims that it ${called}.`}
        </Tally>
      </dl>
      <p class="hint">
        The expert has not learnt these house rules, so this review gives the facts alone. It has no
        chances, and cannot tell which decisions were mistakes.
      </p>
    </>
  );
}

function Judgement(props: Props & { readonly name: string }): VNode {
  const { replay, players, states, lines, name } = props;
  const { seat } = props.reviewed;
  const review = at(replay.reviews, seat);
  const codes = useMemo(
    () => review.mistakes.map(({ turn }) => playOnFrom(replay, states, turn, seat)),
    [review],
  );
  return (
    <>
      <h3>Estimated chance of coming first</h3>
      <WinChart key={seat} review={review} lines={lines} />
      <dl class="tallies">
        <Bluffs review={review} moves={replay.moves} seat={seat} />
        <Tally title="Calls missed" turns={review.callsMissed}>
          Bluffs that stood, though there was good reason to call.
        </Tally>
        <Tally title="Calls wasted" turns={review.callsWasted}>
          Wrong, and not worth the risk. A call that someone else made first is not judged.
        </Tally>
      </dl>
      <h3>{headingFor(review)}</h3>
      <ol class="mistakes" hidden={review.mistakes.length === 0}>
        {review.mistakes.map((mistake, index) => {
          const before = at(states, mistake.turn - 1);
          return (
            <MistakeCard
              key={mistake.turn}
              mistake={mistake}
              name={name}
              setting={describeDecision(before, at(replay.moves, mistake.turn - 1), seat, players)}
              hand={at(before.hands, seat)}
              code={at(codes, index)}
            />
          );
        })}
      </ol>
      <p class="hint">
        Each decision is judged by what this seat could know, not by how it turned out. The chart,
        the calls and the costs are about first place, and stop once it is taken. A point is 1% of
        the chance of coming first. Chances and costs are estimates, from games among computer
        players. The review never advises a bluff, because we cannot tell whether it would be
        called.
      </p>
    </>
  );
}

function headingFor({ mistakes }: Review): string {
  if (mistakes.length === 0) return 'No clear mistake in the race for first place';
  return `The ${mistakes.length === 1 ? 'decision' : 'decisions'} that cost most in the race for first place`;
}

function describeDecision(
  before: GameState,
  move: Moves[number],
  seat: Seat,
  players: readonly PlayerIdentity[],
): string {
  const pile = pileCards(before).length;
  const onPile = pile === 0 ? 'an empty pile' : `a pile of ${pile}`;
  const last = before.pile.at(-1);
  if (move.seat === seat) {
    const after = last ? `, after ${nameClaim(last.rank, last.cards.length)}` : '';
    return `A play on ${onPile}${after}.`;
  }
  const name = nameSeat({ players, viewer: null }, move.seat);
  return `${name} claims ${nameClaim(move.rank, move.cards.length)}, on ${onPile}.`;
}

function Bluffs({ review, moves, seat }: { review: Review; moves: Moves; seat: Seat }): VNode {
  const bluffs = moves.filter(
    (move) => move.seat === seat && move.cheat && !move.covered?.includes(seat),
  ).length;
  return (
    <Tally title="Bluffs got away with" turns={review.bluffsGotAway} of={bluffs}>
      Lies that nobody called, in the whole game.
    </Tally>
  );
}

/** A tally links to at most this many turns. */
const MOST_LINKED = 8;

interface TallyProps {
  readonly title: string;
  readonly turns: readonly number[];
  /** The total that the count is out of. */
  readonly of?: number;
  readonly children: string;
}

function Tally({ title, turns, of, children }: TallyProps): VNode {
  return (
    <div>
      <dt>
        {title}: <b>{turns.length}</b> {of ? `of ${of}` : ''}
      </dt>
      <dd class="hint">
        {children} {turns.length > 0 && (turns.length === 1 ? 'Turn' : 'Turns')}
        {turns.slice(0, MOST_LINKED).map((turn, index) => (
          <Fragment key={turn}>
            {index > 0 ? ', ' : ' '}
            <TurnLink turn={turn}>{turn}</TurnLink>
          </Fragment>
        ))}
        {turns.length > MOST_LINKED && ` and ${turns.length - MOST_LINKED} more`}
      </dd>
    </div>
  );
}
