import type { VNode } from 'preact';
import { CardRow } from '../../cards/ui/card-face.tsx';
import type { Game } from '../../colours/game.ts';
import type { TrickScan } from '../../colours/tricks.ts';
import { range } from '../../shared/lists.ts';
import { classNames } from '../../shared/ui/class-names.ts';
import { plural } from '../../shared/words.ts';

interface Props {
  readonly stated: TrickScan;
  readonly game: Game | null;
  /** The number of the trick at fault. */
  readonly trick: number | undefined;
  /** False if the text may have been misread. */
  readonly sure: boolean;
}

/** A program's grouping of the cards beside the right one. */
export function Groupings({ stated, game, trick, sure }: Props): VNode {
  const rows = Math.max(groupsOf(stated).length, game ? groupsOf(game).length : 0);
  return (
    <table class="groupings">
      <thead>
        <tr>
          <th>{sure ? 'As the program had it' : 'As it was read'}</th>
          {game && <th>As it should be</th>}
        </tr>
      </thead>
      <tbody>
        {range(rows).map((index) => (
          <tr key={index} class={classNames(trick === index + 1 && 'first-fault')}>
            <Group scan={stated} index={index} isFault={trick === index + 1} />
            {game && <Group scan={game} index={index} matched={game.user.length} />}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function groupsOf({
  tricks,
  leftover,
}: TrickScan): readonly Partial<TrickScan['tricks'][number]>[] {
  return leftover.length > 0 ? [...tricks, { cards: leftover }] : tricks;
}

function Group({
  scan,
  index,
  isFault,
  matched = 0,
}: {
  scan: TrickScan;
  index: number;
  isFault?: boolean;
  matched?: number;
}): VNode {
  const { winner, cards } = groupsOf(scan)[index] ?? {};
  if (!cards) return <td />;
  return (
    <td class={winner}>
      <p class="hint">
        {winner ? `Trick ${index + 1}: ${winner}` : `${plural(cards.length, 'card')} left over`}{' '}
        {isFault && <span class="badge bluff">First fault</span>}
      </p>
      <CardRow cards={cards} marked={winner ? matched : 0} />
    </td>
  );
}
