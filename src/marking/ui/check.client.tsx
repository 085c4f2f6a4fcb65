import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { parseScoring } from '../../colours/match-up.ts';
import { parseSequence } from '../../colours/sequence.ts';
import { SCORING_OPTIONS } from '../../colours/ui/options.ts';
import { inField } from '../../shared/bad-input.ts';
import { encodeText } from '../../shared/bytes.ts';
import { useHydrated } from '../../shared/ui/browser.ts';
import { useDraft } from '../../shared/ui/drafts.ts';
import { hydrateIsland } from '../../shared/ui/island.tsx';
import { type Problem, ProblemNote, problemIn } from '../../shared/ui/problem.tsx';
import { Switch } from '../../shared/ui/setting.tsx';
import { TextField } from '../../shared/ui/text-field.tsx';
import { plural } from '../../shared/words.ts';
import type { GivenMatchUp } from '../check.ts';
import { TRANSCRIPT_LIMIT } from '../limits.ts';
import { type FileText, TOO_LARGE } from '../markings.ts';
import { loadDecoder, readDroppedFiles, readFile, withFiles } from './dropped-files.ts';
import { GameResults, ProgramResult } from './results.tsx';
import { BLANK, type CheckFields, useCheckState } from './use-check-state.ts';

const GROUPINGS = [
  ['apart', 'One each'],
  ['together', 'All one program’s'],
] as const;

function givenIn({ user, computer, scoring }: CheckFields): GivenMatchUp {
  const pick = (field: string, text: string): GivenMatchUp['user'] =>
    text.trim() ? inField(field, () => parseSequence(text)) : undefined;
  // Tricks is the form's default, so it is not passed on as a choice that the text could
  // contradict.
  return {
    user: pick('user', user),
    computer: pick('computer', computer),
    scoring: scoring === 'cards' ? parseScoring(scoring) : undefined,
  };
}

/** Summarises the options in the closed `<details>`, so that none applies unseen. */
function describeOptions({ user, computer, scoring }: CheckFields): string {
  const set = [user.trim() && `user ${user}`, computer.trim() && `computer ${computer}`];
  return [...set, scoring === 'cards' && 'by cards'].filter(Boolean).join(', ');
}

function pastedText({ transcript: text }: CheckFields): FileText {
  return encodeText(text).length > TRANSCRIPT_LIMIT
    ? { name: '', detail: TOO_LARGE }
    : { name: '', text };
}

/** With a script, marking happens in the browser and nothing is uploaded. Without, the form posts one text. */
export function Checker(): VNode {
  const form = useRef<HTMLFormElement>(null);
  const results = useRef<HTMLDivElement>(null);
  // On a slow line the visitor may have pasted before this script began.
  const readEarlyInput = (): CheckFields => ({
    ...BLANK,
    transcript: form.current?.querySelector('textarea')?.value ?? '',
  });
  const [fields, change] = useDraft('check', BLANK, readEarlyInput);
  const [{ files, checked, isPasted, grouping, isKept }, update] = useCheckState();
  const [problem, setProblem] = useState<Problem>();
  const [checks, setChecks] = useState(0);
  const [isReading, setReading] = useState(false);
  // The form may change while the decoder loads, so files are checked by the latest function.
  const latestCheck = useRef(check);
  latestCheck.current = check;
  const hydrated = useHydrated();

  const given = useMemo(() => givenIn(checked), [describeOptions(checked)]);
  const pasted = useMemo(() => [pastedText(checked)], [checked]);
  // A result is shown only while the form still holds the values that gave it.
  const isCurrent = describeOptions(checked) === describeOptions(fields);
  const showsPasted = isPasted && isCurrent && checked.transcript === fields.transcript;

  useLayoutEffect(() => {
    if (checks === 0) return;
    results.current?.querySelector('h2')?.focus({ preventScroll: true });
    results.current?.scrollIntoView();
  }, [checks]);

  function check(added: readonly FileText[]): void {
    const refusal = problemIn(() => givenIn(fields));
    const isPasted = added.length === 0 && fields.transcript.trim() !== '';
    setProblem(refusal);
    update((state) => ({
      files: withFiles(state.files, added),
      ...(!refusal && { checked: fields, isPasted }),
    }));
    if (!refusal) setChecks(checks + 1);
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (files.length > 0 || fields.transcript.trim()) check([]);
    else
      setProblem({ message: 'Paste a program’s output, or choose its file.', field: 'transcript' });
  }

  async function add(reading: Promise<readonly FileText[]>): Promise<void> {
    setReading(true);
    const chosen = await reading;
    setReading(false);
    if (chosen.length > 0) latestCheck.current(chosen);
  }

  async function onChoose(input: HTMLInputElement): Promise<void> {
    const files = Array.from(input.files ?? [], (file) => readFile(file));
    await add(Promise.all(files).then((all) => all.flat()));
    // Clear the input, or choosing the same file again after fixing it would fire no event.
    input.value = '';
  }

  useDrop(add);

  return (
    <div class="stack">
      <form
        ref={form}
        class="panel stack"
        method="post"
        action="/api/check"
        enctype="multipart/form-data"
        onSubmit={onSubmit}
      >
        <TextField
          name="transcript"
          label="Paste the output of one game"
          rows={4}
          value={fields.transcript}
          invalid={problem?.field === 'transcript'}
          onInput={(transcript) => change({ transcript })}
        />
        <ProblemNote problem={problem} />
        <p>
          <button type="submit" class="primary">
            {files.length > 0 && !fields.transcript.trim() ? 'Check again' : 'Check it'}
          </button>
        </p>
        <label class="field drop">
          <span>
            Or choose a file
            <span class="scripted">
              , or drop any number of files, folders and zips on this page
            </span>
          </span>
          <input
            type="file"
            name="transcript"
            multiple={hydrated}
            onClick={loadDecoder}
            onChange={({ currentTarget }) => onChoose(currentTarget)}
          />
        </label>
        {isReading && (
          <p class="hint" role="status">
            Reading the files…
          </p>
        )}
        <details>
          <summary>
            Picks, if not printed <span class="hint">{describeOptions(fields)}</span>
          </summary>
          <div class="row top">
            {(['user', 'computer'] as const).map((side) => (
              <TextField
                key={side}
                name={side}
                label={`The ${side}’s`}
                hint="Such as RBR"
                value={fields[side]}
                invalid={problem?.field === side}
                onInput={(text) => change({ [side]: text })}
              />
            ))}
            <Switch
              label="Score by"
              name="scoring"
              options={SCORING_OPTIONS}
              value={fields.scoring}
              onChange={(scoring) => change({ scoring })}
            />
          </div>
        </details>
      </form>
      <div ref={results} class="results stack">
        {showsPasted && <GameResults files={pasted} given={given} />}
        {files.length > 0 && (
          <div class="row spread">
            {files.length > 1 && (
              <Switch
                label="Whose games are these?"
                name="grouping"
                isLocal
                options={GROUPINGS}
                value={grouping}
                onChange={(chosen) => update(() => ({ grouping: chosen }))}
              />
            )}
            <button type="button" onClick={() => update(() => ({ files: [], grouping: 'apart' }))}>
              Clear {plural(files.length, 'file')}
            </button>
          </div>
        )}
        {!isKept && (
          <p class="note">
            These files are too large for the browser to keep, so leaving this page will clear them.
          </p>
        )}
        {files.length > 0 && grouping === 'apart' && !isCurrent && (
          <p class="note">The picks or the scoring have changed since these files were checked.</p>
        )}
        {files.length > 0 &&
          (grouping === 'together' ? (
            <ProgramResult files={files} />
          ) : (
            <GameResults files={files} given={given} />
          ))}
      </div>
    </div>
  );
}

/** Accepts drops anywhere on the page, or a near miss would make the browser open the file. */
function useDrop(onDrop: (files: Promise<readonly FileText[]>) => void): void {
  useEffect(() => {
    const listener = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') onDrop(readDroppedFiles(event.dataTransfer));
      else void loadDecoder();
    };
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, listener, listening);
    return () => listening.abort();
  });
}

hydrateIsland('checker', Checker);
