import type { VNode } from 'preact';
import type { Scoring } from '../../colours/match-up.ts';
import { bestReply } from '../../colours/odds/best-reply.ts';
import { FAIR } from '../../colours/odds/coin.ts';
import { bestInRace } from '../../colours/odds/race.ts';
import { allSequences } from '../../colours/sequence.ts';
import { Chips } from '../../colours/ui/chips.tsx';
import { PICTURED_PICK, RulePicture } from '../../colours/ui/rule-picture.tsx';
import { ASKED_PICK } from '../opinions.ts';
import { useWords } from './languages/words.ts';
import { cardNamer, namePick } from './wording.ts';

// The board and the pupils' phones share these explanations.

/** The letters are R and B in every language, so that a phone and the board agree. */
export function PickChips({ of }: { readonly of: string }): VNode {
  return <Chips sequence={of} label={namePick(useWords(), of)} />;
}

export function HowToPlay({ scoring }: { readonly scoring: Scoring }): VNode {
  const words = useWords();
  const matching = words.show('game.matching', { pick: <PickChips of={PICTURED_PICK} /> });
  return (
    <RulePicture
      nameOf={cardNamer(words)}
      caption={
        <>
          {matching} {words.say(`game.goal.${scoring}`)}
        </>
      }
    />
  );
}

export function HowToReply({ scoring }: { readonly scoring: Scoring }): VNode {
  const words = useWords();
  const reply = bestReply(ASKED_PICK, scoring);
  const beats = { reply: namePick(words, reply), pick: namePick(words, ASKED_PICK) };
  return (
    <figure class="example">
      <div class="replying" role="img" aria-label={words.say('lesson.beats', beats)}>
        <PickChips of={ASKED_PICK} />
        <svg viewBox="0 0 80 26" aria-hidden="true">
          <path d="M30 2v21m-3-4 3 4 3-4M50 2v21m-3-4 3 4 3-4" />
          <path class="flip" d="M47 2C40 14 10 6 10 23m-3-4 3 4 3-4" />
        </svg>
        <PickChips of={reply} />
      </div>
      <figcaption>{words.say('lesson.rule')}</figcaption>
    </figure>
  );
}

/** Lists the picks whose best reply, when scoring by cards, is not the one that the rule gives. */
export function Exceptions({ scoring }: { readonly scoring: Scoring }): VNode {
  const words = useWords();
  const picks = allSequences(ASKED_PICK.length).filter(
    (pick) => bestReply(pick, scoring) !== bestInRace(pick, FAIR),
  );
  return (
    <>
      {picks.map((pick) => (
        <p key={pick} class="exception">
          {words.show('lesson.byCards', {
            reply: <PickChips of={bestReply(pick, scoring)} />,
            pick: <PickChips of={pick} />,
          })}
        </p>
      ))}
    </>
  );
}

export function HowToReadOdds(): VNode {
  const words = useWords();
  return (
    <p>
      {words.say('lesson.line')} {words.say('lesson.box')}
    </p>
  );
}
