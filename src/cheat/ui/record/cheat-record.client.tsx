import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { publicLink } from '../../../shared/ui/browser.ts';
import { hydrateIsland } from '../../../shared/ui/island.tsx';
import { type Problem, ProblemNote, problemIn } from '../../../shared/ui/problem.tsx';
import { ShareLink } from '../../../shared/ui/share-link.tsx';
import { TextField } from '../../../shared/ui/text-field.tsx';
import { useListeners } from '../../../shared/ui/use-listeners.ts';
import { useStored } from '../../../shared/ui/use-stored.ts';
import { ignoreRepeats } from '../ignore-repeats.ts';
import { formatRecord, parseRecord } from './code.ts';
import { mergeRecords, type PlayerRecord } from './merge.ts';
import { storedRecord, storeRecord } from './stored.ts';
import { RECORD_PATH } from './take-record.tsx';
import { describeRecord } from './words.ts';

const NOT_SAVED = {
  message: 'This browser’s storage is full or turned off, so the record could not be saved.',
};

/** Offers this browser's record as a link, and takes in a link that is opened or pasted. */
export function RecordPage(): VNode {
  const [brought, setBrought] = useState<PlayerRecord>();
  const [problem, setProblem] = useState<Problem>();

  function open(link: string): void {
    setBrought(undefined);
    setProblem(problemIn(() => setBrought(parseRecord(link))));
  }

  function openAddress(): void {
    if (location.hash) open(location.hash);
  }
  useLayoutEffect(openAddress, []);
  useListeners({ hashchange: openAddress });

  function close(): void {
    history.replaceState(null, '', RECORD_PATH);
    setBrought(undefined);
  }

  if (brought) return <Offer key={brought} brought={brought} onClose={close} />;
  return (
    <div class="stack scripted">
      <OwnLink />
      <PasteForm problem={problem} onOpen={open} />
    </div>
  );
}

function OwnLink(): VNode {
  const record = useStored(storedRecord);
  const words = record && describeRecord(record);
  return (
    <section class="panel stack">
      <h2>Take it with you</h2>
      {record && <p>This browser has {words || 'no finished games yet'}.</p>}
      {words && (
        <ShareLink
          label="Open this link in the other browser"
          url={`${publicLink(RECORD_PATH, {})}#${formatRecord(record)}`}
        />
      )}
      <p class="hint">The link holds your record as it is now. Games in play stay here.</p>
    </section>
  );
}

interface PasteProps {
  readonly problem: Problem | undefined;
  onOpen(link: string): void;
}

function PasteForm({ problem, onOpen }: PasteProps): VNode {
  const [link, setLink] = useState('');

  function submit(event: Event): void {
    event.preventDefault();
    onOpen(link);
  }

  return (
    <form class="panel stack" onSubmit={submit}>
      <h2>Bring one here</h2>
      <TextField
        name="link"
        label="Paste a record link"
        hint="An app on an iPhone or iPad keeps its own record, so paste the link inside the app."
        value={link}
        invalid={Boolean(problem && link)}
        onInput={setLink}
      />
      <ProblemNote problem={problem} />
      <p>
        <button type="submit">Read the link</button>
      </p>
    </form>
  );
}

/** True if the link for `here` would be no different after the merge. */
function hasAll(here: PlayerRecord, brought: PlayerRecord): boolean {
  return formatRecord(mergeRecords(here, brought)) === formatRecord(here);
}

/** Asks first, since the link may be somebody else's. */
function Offer({ brought, onClose }: { brought: PlayerRecord; onClose(): void }): VNode {
  const [attempts, setAttempts] = useState(0);
  const heading = useRef<HTMLHeadingElement>(null);
  const here = storedRecord();
  const isMerged = hasAll(here, brought);
  useLayoutEffect(() => heading.current?.focus(), [isMerged]);

  function merge(): void {
    storeRecord(mergeRecords(storedRecord(), brought));
    setAttempts(attempts + 1);
  }

  const done = attempts > 0 ? 'The record is added' : 'This record is already here';
  return (
    <section class="panel stack">
      <h2 ref={heading} tabIndex={-1}>
        {isMerged ? done : 'Add this record to yours?'}
      </h2>
      {!isMerged && <p>The link has {describeRecord(brought)}.</p>}
      <p>This browser has {describeRecord(here) || 'no finished games yet'}.</p>
      {!isMerged && (
        <p class="hint">
          Add it only if it is your own, as that cannot be undone. Nothing here is lost, and no game
          is counted twice.
        </p>
      )}
      <ProblemNote problem={attempts > 0 && !isMerged ? NOT_SAVED : undefined} />
      <p class="actions">
        {isMerged ? (
          <a class="button primary" href="/cheat">
            Play Cheat
          </a>
        ) : (
          <button type="button" class="primary" onClick={ignoreRepeats(merge)}>
            Add it
          </button>
        )}
        <button type="button" onClick={onClose}>
          {isMerged ? 'Show my link' : 'Leave it'}
        </button>
      </p>
    </section>
  );
}

hydrateIsland('cheat-record', RecordPage);
