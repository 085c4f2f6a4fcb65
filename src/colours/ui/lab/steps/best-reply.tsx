import type { VNode } from 'preact';
import { at } from '../../../../shared/lists.ts';
import { FACES, formatLetters } from '../../../faces.ts';
import { bestReply } from '../../../odds/best-reply.ts';
import { isFair } from '../../../odds/coin.ts';
import { bestInRace } from '../../../odds/race.ts';
import { coloursOf, isSequence } from '../../../sequence.ts';
import { Chips } from '../../chips.tsx';
import { formatOdds, lettersOf, type Pair, type StepProps, StepTitle } from '../wording.tsx';

const COUNTS = ['toss', 'two', 'three', 'four', 'five'];

/** This step always explains the best reply, even if the visitor has chosen another. */
export function BestReplyStep({ pair, number }: StepProps): VNode {
  const { user, heads, faces } = pair;
  const best = { ...pair, computer: bestInRace(user, heads) };
  const [mine, theirs] = lettersOf(best);
  const steals = best.computer.endsWith(user.slice(0, -1));
  const withCards = isFair(heads) && isSequence(user) && bestReply(user, 'tricks');
  return (
    <section class="columns even">
      <div class="stack">
        <StepTitle number={number}>
          {`The best reply${steals ? ` steals your first ${at(COUNTS, user.length - 2)}` : ''}`}
        </StepTitle>
        <p>
          In a single race with this coin, no reply of the same length does better against {mine}{' '}
          than <b>{theirs}</b>. That race is {formatOdds(best)}.
        </p>
        {steals && <Stealing {...best} />}
        {withCards && withCards !== best.computer && (
          <p>
            Over a whole pack, {formatLetters(withCards, faces)} wins more games, so the computer
            plays that.
          </p>
        )}
        {isFair(heads) && user.length === 3 && (
          <p>
            <b>The rule for three:</b> to answer any pick, flip its middle toss, and put that in
            front of its first two.
          </p>
        )}
      </div>
      {steals && <BestReplyFigure {...best} />}
    </section>
  );
}

function Stealing(pair: Pair): VNode {
  const [mine, theirs] = lettersOf(pair);
  const [begins, ends] = [theirs.slice(0, -1), mine.slice(1)];
  return (
    <>
      <p>
        It ends with {mine.slice(0, -1)}, which you must get before you can finish. Unless that
        opens the race, some toss came just before it. If that was{' '}
        {FACES[pair.faces][at(coloursOf(pair.computer), 0)].word}, the reply has won while you are
        still one short.
      </p>
      <p>
        You {begins === ends ? 'can' : 'cannot'} do the same back: it begins with {begins}, and you
        end with {ends}.
      </p>
    </>
  );
}

/** For a reply that ends with all but the last toss of the user's pick. */
export function BestReplyFigure({ user, computer, faces }: Pair): VNode {
  const stolen = (
    <span class="stolen">
      <Chips sequence={user.slice(0, -1)} faces={faces} />
    </span>
  );
  return (
    <figure class="felt stealing">
      <p>
        <span class="who">Reply</span>
        <Chips sequence={computer.charAt(0)} faces={faces} />
        {stolen}
      </p>
      <p>
        <span class="who">You</span>
        {stolen}
        <Chips sequence={user.slice(-1)} faces={faces} />
      </p>
      <figcaption>What finishes the reply only starts you.</figcaption>
    </figure>
  );
}
