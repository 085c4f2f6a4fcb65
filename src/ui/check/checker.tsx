import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Given } from '../../colours/check.ts';
import { byName, type FileMarking, markFile, unreadable } from '../../colours/markings.ts';
import { parseScoring } from '../../colours/match-up.ts';
import { parseSequence } from '../../colours/sequence.ts';
import { inField } from '../../util/bad-input.ts';
import { SCORING_OPTIONS } from '../colours/wording.ts';
import { publicLink, useHydrated } from '../site/browser.ts';
import { type Fault, FaultNote, faultIn } from '../site/fault.tsx';
import { recall, remember } from '../site/remember.ts';
import { Switch } from '../site/setting.tsx';
import { TextField } from '../site/text-field.tsx';
import { droppedFiles, type Submission, submissionOf } from './dropped-files.ts';
import { Results } from './results.tsx';

const BLANK = { transcript: '', user: '', computer: '', scoring: 'tricks' };
type Typed = typeof BLANK;
const KEY = 'check';

function givenIn({ user, computer, scoring }: Typed): Given {
  const pick = (field: string, text: string): Given['user'] =>
    text.trim() ? inField(field, () => parseSequence(text)) : undefined;
  // Tricks are the default, and so no reason for a note when a text counts cards.
  return {
    user: pick('user', user),
    computer: pick('computer', computer),
    scoring: scoring === 'cards' ? parseScoring(scoring) : undefined,
  };
}

/** With a script, marking happens in the browser and nothing is uploaded. Without, the form posts one text. */
export function Checker(): VNode {
  const [typed, setTyped] = useState(BLANK);
  const [files, setFiles] = useState<readonly Submission[]>([]);
  const [markings, setMarkings] = useState<readonly FileMarking[]>([]);
  const [fault, setFault] = useState<Fault>();
  const box = useRef<HTMLFormElement>(null);
  const hydrated = useHydrated();

  useLayoutEffect(() => {
    const early = box.current?.querySelector('textarea')?.value;
    setTyped({
      ...BLANK,
      ...(recall(KEY, 'sessionStorage') as Partial<Typed> | null),
      ...(early && { transcript: early }),
    });
  }, []);

  function change(changed: Partial<Typed>): void {
    setTyped({ ...typed, ...changed });
    remember(KEY, { ...typed, ...changed }, 'sessionStorage');
    if (changed.transcript) setFiles([]);
  }

  function mark(submissions: readonly Submission[]): void {
    const { origin } = new URL(publicLink('/', {}));
    const markAll = (): void => {
      const given = givenIn(typed);
      const marked = submissions.map(({ name, bytes }) =>
        bytes
          ? markFile(name, bytes, given, origin)
          : unreadable(name, 'The browser could not read it.'),
      );
      setMarkings(marked.sort((a, b) => byName(a.file, b.file)));
    };
    setFault(faultIn(markAll));
  }

  function markFiles(chosen: readonly Submission[]): void {
    if (chosen.length === 0) return;
    setFiles(chosen);
    mark(chosen);
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (files.length > 0) mark(files);
    else if (typed.transcript.trim())
      mark([{ name: '', bytes: new TextEncoder().encode(typed.transcript) }]);
    else
      setFault({ message: 'Paste a program’s output, or choose its file.', field: 'transcript' });
  }

  async function choose(input: HTMLInputElement): Promise<void> {
    const chosen = await Promise.all(Array.from(input.files ?? [], (file) => submissionOf(file)));
    // Or the same file, once mended, could not be chosen again.
    input.value = '';
    markFiles(chosen);
  }

  useDrop(markFiles);

  return (
    <div class="stack">
      <form
        ref={box}
        class="panel stack"
        method="post"
        action="/api/check"
        enctype="multipart/form-data"
        onSubmit={submit}
      >
        <TextField
          name="transcript"
          label="Paste the output of one game"
          rows={4}
          value={typed.transcript}
          invalid={fault?.field === 'transcript'}
          onInput={(transcript) => change({ transcript })}
        />
        <FaultNote fault={fault} />
        <p>
          <button type="submit" class="primary">
            {files.length > 0 ? 'Check again' : 'Check it'}
          </button>
        </p>
        <label class="field drop">
          <span>
            Or choose a file
            <span class="scripted">, or drop any number of files and folders on this page</span>
          </span>
          <input
            type="file"
            name="transcript"
            multiple={hydrated}
            onChange={({ currentTarget }) => choose(currentTarget)}
          />
        </label>
        <details>
          <summary>Picks, if not printed</summary>
          <div class="row top">
            {(['user', 'computer'] as const).map((side) => (
              <TextField
                key={side}
                name={side}
                label={`The ${side}’s`}
                hint="Such as RBR"
                value={typed[side]}
                invalid={fault?.field === side}
                onInput={(text) => change({ [side]: text })}
              />
            ))}
            <Switch
              label="Score by"
              name="scoring"
              options={SCORING_OPTIONS}
              value={typed.scoring}
              onChange={(scoring) => change({ scoring })}
            />
          </div>
        </details>
      </form>
      {!fault && markings.length > 0 && <Results markings={markings} />}
    </div>
  );
}

/** Anywhere on the page: a near miss would make the browser open the student's file. */
function useDrop(onDrop: (files: readonly Submission[]) => void): void {
  useEffect(() => {
    const listener = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') void droppedFiles(event.dataTransfer).then(onDrop);
    };
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, listener);
    return () => {
      for (const type of ['dragover', 'drop'] as const) removeEventListener(type, listener);
    };
  });
}
