import type { VNode } from 'preact';
import type { Marking } from '../../colours/check.ts';
import type { Fault } from '../../colours/faults.ts';
import type { Scan } from '../../colours/tricks.ts';
import { plural } from '../../util/words.ts';
import { CardRow } from '../cards/card-face.tsx';
import { Chips } from '../colours/chips.tsx';
import { Notes } from '../colours/notes.tsx';
import { classes } from '../site/classes.ts';

/** One program's result: its faults, and its grouping of the cards beside the right one. */
export function MarkingView({
  marking,
  file,
}: {
  readonly marking: Marking;
  readonly file?: string | undefined;
}): VNode {
  const { verdict, faults, game, stated } = marking;
  const [first] = faults;
  const rows = Math.max(groupsOf(stated).length, game ? groupsOf(game).length : 0);
  return (
    <section class="stack marking">
      <h2 tabIndex={-1} class={verdict}>
        {verdict === 'right' ? '✓ Right' : '✗ Wrong'} {file && <bdi class="hint">{file}</bdi>}
      </h2>
      {verdict === 'right' && (
        <p>
          Every card, every trick and its winner, the totals and the verdict are as they should be.
        </p>
      )}
      {faults.length > 0 && (
        <ol class="faults">
          {faults.map((fault) => (
            <li key={fault.message}>
              {fault.line && <b>Line {fault.line}. </b>}
              {fault.message}
            </li>
          ))}
        </ol>
      )}
      <Notes notes={game?.notes} />
      {game && (
        <p>
          User <Chips sequence={game.user} /> against <Chips sequence={game.computer} />, by{' '}
          {game.scoring}. <a href={game.permalink}>Watch it played</a>
        </p>
      )}
      <table class="groupings">
        <thead>
          <tr>
            <th>As the program had it</th>
            {game && <th>As it should be</th>}
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: rows }, (_, index) => (
            <tr key={index} class={classes(first?.trick === index + 1 && 'first-fault')}>
              <Group scan={stated} index={index} fault={first} />
              {game && <Group scan={game} index={index} matched={game.user.length} />}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function groupsOf({ tricks, leftover }: Scan): readonly Partial<Scan['tricks'][number]>[] {
  return leftover.length > 0 ? [...tricks, { cards: leftover }] : tricks;
}

function Group({
  scan,
  index,
  fault,
  matched = 0,
}: {
  scan: Scan;
  index: number;
  fault?: Fault | undefined;
  matched?: number;
}): VNode {
  const { winner, cards } = groupsOf(scan)[index] ?? {};
  if (!cards) return <td />;
  return (
    <td class={winner}>
      <p class="hint">
        {winner ? `Trick ${index + 1}: ${winner}` : `${plural(cards.length, 'card')} left over`}{' '}
        {fault?.trick === index + 1 && <span class="badge bluff">First fault</span>}
      </p>
      <CardRow cards={cards} marked={winner ? matched : 0} />
    </td>
  );
}
