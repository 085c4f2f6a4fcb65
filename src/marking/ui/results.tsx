import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { hasCards } from '../../colours/reading/pack.ts';
import { parsePrintout } from '../../colours/reading/printout.ts';
import { formatCsv, UTF8_MARK } from '../../shared/csv.ts';
import { publicLink, saveFile } from '../../shared/ui/browser.ts';
import { capitalise, plural } from '../../shared/words.ts';
import type { GivenMatchUp } from '../check.ts';
import { markProgram } from '../learning/program.ts';
import {
  byName,
  type FileMarking,
  type FileText,
  markFile,
  markingRow,
  reasonOf,
  resultOf,
  summarise,
} from '../markings.ts';
import { MarkingView } from './marking-view.tsx';
import { ProgramView } from './program-view.tsx';

const origin = (): string => new URL(publicLink('/', {})).origin;

/** Marks each file as one game. One result is shown in full, and many as a table. */
export function GameResults({
  files,
  given,
}: {
  readonly files: readonly FileText[];
  readonly given: GivenMatchUp;
}): VNode {
  const markings = useMemo(
    () =>
      files.map((file) => markFile(file, given, origin())).sort((a, b) => byName(a.file, b.file)),
    [files, given],
  );
  const [only] = markings.length === 1 ? markings : [];
  return only ? <SingleResult marking={only} /> : <ResultsTable markings={markings} />;
}

/** Marks all the files as games of one program, whose wording is learned from them. */
export function ProgramResult({ files }: { readonly files: readonly FileText[] }): VNode {
  const { marking, others } = useMemo(() => {
    const printouts = files.map(({ text = '' }) => parsePrintout(text));
    const samples = printouts.filter(hasCards).map((printout) => ({ printout }));
    return { marking: markProgram(samples), others: files.length - samples.length };
  }, [files]);
  return (
    <>
      <ProgramView {...marking} origin={origin()} />
      <p class="hint">
        {others > 0 && `${plural(others, 'file')} had no game to read, and did not count. `}
        Files cannot show that a program never crashes, or that it plays the pick it is given. For
        that, <a href="/docs/marking">run same-deal mark</a>.
      </p>
    </>
  );
}

function SingleResult({ marking }: { readonly marking: FileMarking }): VNode {
  if (marking.verdict !== 'unreadable')
    return <MarkingView marking={marking} file={marking.file} />;
  return (
    <section class="stack marking">
      <h2 tabIndex={-1}>
        Not readable <bdi class="hint">{marking.file}</bdi>
      </h2>
      <p class="problem">{marking.detail}</p>
    </section>
  );
}

function ResultsTable({ markings }: { readonly markings: readonly FileMarking[] }): VNode {
  const [opened, setOpened] = useState<FileMarking>();
  const download = (): void =>
    saveFile(
      new Blob([UTF8_MARK, formatCsv(markings.map(markingRow))], { type: 'text/csv' }),
      'same-deal-marks.csv',
    );
  return (
    <section class="stack">
      <div class="row spread">
        <h2 tabIndex={-1}>{summarise(markings)}</h2>
        <button type="button" onClick={download}>
          Download as CSV
        </button>
      </div>
      <p class="hint">
        Each file is one game, and one game proves little. To test whole programs,{' '}
        <a href="/docs/marking">run same-deal mark</a>.
      </p>
      <table class="marks">
        <thead>
          <tr>
            <th>File</th>
            <th>Result</th>
            <th>Why</th>
          </tr>
        </thead>
        {markings.map((marking, index) => (
          <tbody key={index}>
            <tr>
              <th scope="row">
                <button
                  type="button"
                  class="quiet"
                  aria-expanded={marking === opened}
                  onClick={() => setOpened(marking === opened ? undefined : marking)}
                >
                  <bdi>{marking.file}</bdi>
                </button>
              </th>
              <td class={marking.verdict}>{capitalise(resultOf(marking))}</td>
              <td>{reasonOf(marking)}</td>
            </tr>
            {marking === opened && (
              <tr>
                <td colSpan={3}>
                  <SingleResult marking={marking} />
                </td>
              </tr>
            )}
          </tbody>
        ))}
      </table>
    </section>
  );
}
