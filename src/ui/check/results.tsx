import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type FileMarking, markingRow, reasonOf, summarise } from '../../colours/markings.ts';
import { formatCsv, UTF8_MARK } from '../../util/csv.ts';
import { capitalise } from '../../util/words.ts';
import { saveFile } from '../site/browser.ts';
import { MarkingView } from './marking-view.tsx';

/** One result in full, or a table of many, any of which opens under its row. */
export function Results({ markings }: { readonly markings: readonly FileMarking[] }): VNode {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    root.current?.querySelector('h2')?.focus({ preventScroll: true });
    root.current?.scrollIntoView();
  }, [markings]);
  const [only] = markings.length === 1 ? markings : [];
  return (
    <div ref={root} class="results">
      {only ? <One marking={only} /> : <Many markings={markings} />}
    </div>
  );
}

function One({ marking }: { readonly marking: FileMarking }): VNode {
  if (marking.verdict !== 'unreadable')
    return <MarkingView marking={marking} file={marking.file} />;
  return (
    <section class="stack marking">
      <h2 tabIndex={-1}>
        Not readable <bdi class="hint">{marking.file}</bdi>
      </h2>
      <p class="fault">{marking.detail}</p>
    </section>
  );
}

function Many({ markings }: { readonly markings: readonly FileMarking[] }): VNode {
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
      <table class="marks">
        <thead>
          <tr>
            <th>File</th>
            <th>Result</th>
            <th>First fault</th>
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
              <td class={marking.verdict}>{capitalise(marking.verdict)}</td>
              <td>{reasonOf(marking)}</td>
            </tr>
            {marking === opened && (
              <tr>
                <td colSpan={3}>
                  <One marking={marking} />
                </td>
              </tr>
            )}
          </tbody>
        ))}
      </table>
    </section>
  );
}
