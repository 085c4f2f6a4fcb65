import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { HUMAN } from '../../cheat/levels.ts';
import { pileCards, placeOf, type Table } from '../../cheat/rules.ts';
import { tablesOf } from '../../cheat/scene.ts';
import type { Replay } from '../../cheat/schemas.ts';
import { viewOf } from '../../cheat/view.ts';
import { at } from '../../util/lists.ts';
import { capitalise, plural } from '../../util/words.ts';
import { CardRow } from '../cards/card-face.tsx';
import { PlaybackControls } from '../playback/controls.tsx';
import { usePlayback } from '../playback/use-playback.ts';
import { classes } from '../site/classes.ts';
import { ShareLink } from '../site/share-link.tsx';
import { Standings } from './standings.tsx';
import { namePlace, tellTurn } from './wording.ts';

const TURN_MS = 1600;

/** Anyone may be watching, so the human is "Player" here and not "You". */
export function namesIn({ seats }: Replay): string[] {
  return seats.map(({ name }, seat) => (seat === HUMAN ? 'Player' : name));
}

export function ReplayView({ replay }: { readonly replay: Replay }): VNode {
  const { moves, level, seed } = replay;
  const names = namesIn(replay);
  const tables = useMemo(() => tablesOf(replay), [replay]);
  const lines = useMemo(
    () => viewOf(at(tables, moves.length), HUMAN).events.map((it) => tellTurn(it, { names })),
    [tables],
  );
  const playback = usePlayback('turn', moves.length, (turn) =>
    moves[turn - 1]?.caller === null ? TURN_MS : 2 * TURN_MS,
  );
  const { position } = playback;
  const table = at(tables, position);
  const move = moves[position - 1];

  return (
    <div class={classes('replay', !playback.started && 'waiting')}>
      <header class="heading">
        <h1>A game of Cheat</h1>
        <p class="lead">
          {capitalise(level)} level, seed{' '}
          <code>
            <bdi>{seed}</bdi>
          </code>
        </p>
      </header>
      <div class="columns">
        <div class="stack pinned">
          <div class="felt cheat-moment">
            <div class="spoiler">
              <CardRow cards={move?.cards ?? [null]} />
              <p role="status">
                {move && <Bluff cheat={move.cheat} />}{' '}
                {lines[position - 1] ?? 'The cards are dealt.'}
              </p>
            </div>
          </div>
          <PlaybackControls playback={playback} />
          <p class="actions">
            <a class="button primary" href={`/cheat?${new URLSearchParams({ level, seed })}`}>
              Try this deal
            </a>
          </p>
        </div>
        <Hands table={table} names={names} />
      </div>
      <div class="columns even afterword">
        <section class="panel stack">
          <h2>Result</h2>
          <Standings
            seats={replay.seats.map((seat, index) => ({ ...seat, name: at(names, index) }))}
          />
          <ShareLink label="Link to this replay" url={replay.permalink} />
        </section>
        <section class="panel stack">
          <h2>Every turn</h2>
          <ol class="log">
            {moves.map(({ cheat }, index) => (
              <li key={index}>
                <a
                  href={`#turn=${index + 1}`}
                  aria-current={index + 1 === position}
                  onClick={() => scrollTo(0, 0)}
                >
                  {lines[index]}
                </a>{' '}
                {cheat && <Bluff cheat />}
              </li>
            ))}
          </ol>
        </section>
      </div>
    </div>
  );
}

function Bluff({ cheat }: { readonly cheat: boolean }): VNode {
  return <span class={classes('badge', cheat && 'bluff')}>{cheat ? 'Bluff' : 'Honest'}</span>;
}

function Hands({ table, names }: { table: Table; names: readonly string[] }): VNode {
  const pile = pileCards(table);
  return (
    <ul class="tricks hands spoiler" aria-label="Hands">
      {table.hands.map((hand, seat) => {
        const place = placeOf(table, seat);
        return (
          <li key={seat} class={classes(table.turns.at(-1)?.seat === seat && 'user')}>
            <p>
              <b>{names[seat]}</b>{' '}
              {place ? `Came ${namePlace(place)}` : plural(hand.length, 'card')}
            </p>
            <CardRow cards={hand} />
          </li>
        );
      })}
      <li>
        <p>
          <b>Pile</b> {plural(pile.length, 'card')}
        </p>
        <CardRow cards={pile} />
      </li>
    </ul>
  );
}
