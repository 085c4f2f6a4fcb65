import type { VNode } from 'preact';
import { isLoopback } from '../../shared/origin.ts';
import { drawQrCode } from '../../shared/ui/qr-code.tsx';
import type { ClassSummary } from '../schemas.ts';
import { useWords } from './languages/words.ts';
import { HowToPlay } from './pictures.tsx';
import { type TeacherSession, useRoster } from './use-teacher.ts';

/** The grid has room for this many names. With more pupils, its last place counts the rest. */
const PLACES = 40;

interface Props {
  readonly summary: ClassSummary;
  readonly teacher: TeacherSession;
}

export function Welcome({ summary, teacher }: Props): VNode {
  const { invite, pupils, locked, opinions } = summary;
  const words = useWords();
  const roster = useRoster(teacher);
  const newest = roster.slice(roster.length > PLACES ? 1 - PLACES : 0).reverse();
  const votes = opinions ? opinions.fair + opinions.unfair : 0;
  return (
    <div class="slide welcome">
      <div class="felt">
        {locked ? (
          <>
            <p class="address">{words.say('board.locked')}</p>
            <HowToPlay scoring={summary.scoring} />
          </>
        ) : (
          <HowToJoin summary={summary} />
        )}
      </div>
      {!locked && drawQrCode(invite, words.say('board.qrCode'))}
      <p class="asked">
        <b>{words.say('lesson.isFair')}</b>{' '}
        {words.say('board.answers', { given: votes, all: pupils })}
      </p>
      <ul class="joined" aria-label={words.say('board.joined')}>
        {newest.map(({ name }) => (
          <li key={name} lang="en" class="notranslate">
            {name}
          </li>
        ))}
        {roster.length > PLACES && (
          <li class="more">{words.say('board.more', { count: roster.length - newest.length })}</li>
        )}
      </ul>
    </div>
  );
}

function HowToJoin({ summary: { code, invite } }: Pick<Props, 'summary'>): VNode {
  const words = useWords();
  return (
    <>
      <p>{words.say('board.goTo')}</p>
      <p class="address notranslate" dir="ltr">
        {new URL(invite).host}/join
      </p>
      <p>{words.say('board.andType')}</p>
      <p class="code notranslate" dir="ltr">
        {code}
      </p>
      {isLoopback(invite) && (
        <p class="warning">
          {words.show('board.loopback', { option: <bdi dir="ltr">--host 0.0.0.0</bdi> })}
        </p>
      )}
    </>
  );
}
