import type { VNode } from 'preact';
import { at } from '../../../../shared/lists.ts';
import { FACES, formatLetters } from '../../../faces.ts';
import { bestReply } from '../../../odds/best-reply.ts';
import { bestInRace } from '../../../odds/race.ts';
import { coloursOf } from '../../../sequence.ts';
import { Chips } from '../../chips.tsx';
import { formatOdds, type Pair, StepTitle } from '../wording.tsx';

const COUNTS = ['two', 'three', 'four'];

/** This step always explains the best reply, even if the visitor has chosen another. */
export function BestReplyStep(pair: Pair): VNode {
  const { user, computer, faces } = pair;
  const best = bestInRace(user);
  const bestWithCards = bestReply(user, 'tricks');
  const letters = (colours: string): string => formatLetters(colours, faces);
  const stolen = user.slice(0, -1);
  const first = at(coloursOf(best), 0);
  const count = at(COUNTS, stolen.length - 2);
  return (
    <section class="columns even">
      <div class="stack">
        <StepTitle number={2}>{`The best reply steals your first ${count}`}</StepTitle>
        <p>
          In a single race, the best reply to {letters(user)} is <b>{letters(best)}</b>
          {best !== computer && `, not the ${letters(computer)} that is chosen above`}. It ends with{' '}
          {letters(stolen)}, which is how you begin.
        </p>
        <p>
          To finish, you must first get {letters(stolen)}. Unless that opens the race, some toss
          came just before it. If that was {FACES[faces][first].word}, the reply has won while you
          are still one short.
        </p>
        <p>
          You cannot do the same back: it begins with {letters(best.slice(0, -1))}, and you end with{' '}
          {letters(user.slice(1))}. So the race is {formatOdds({ user, computer: best, faces })}.
        </p>
        {bestWithCards !== best && (
          <p>
            Over a whole pack, {letters(bestWithCards)} wins more games, so the computer plays that.
          </p>
        )}
        {user.length === 3 && (
          <p>
            <b>The rule for three:</b> to answer any pick, flip its middle toss, and put that in
            front of its first two.
          </p>
        )}
      </div>
      <BestReplyFigure {...pair} />
    </section>
  );
}

export function BestReplyFigure({ user, faces }: Pair): VNode {
  const stolen = user.slice(0, -1);
  return (
    <figure class="felt stealing">
      <p>
        <span class="who">Reply</span>
        <Chips sequence={bestInRace(user).charAt(0)} faces={faces} />
        <span class="stolen">
          <Chips sequence={stolen} faces={faces} />
        </span>
      </p>
      <p>
        <span class="who">You</span>
        <span class="stolen">
          <Chips sequence={stolen} faces={faces} />
        </span>
        <Chips sequence={user.slice(-1)} faces={faces} />
      </p>
      <figcaption>
        The same {at(COUNTS, stolen.length - 2)} tosses finish the reply, and only start you.
      </figcaption>
    </figure>
  );
}
