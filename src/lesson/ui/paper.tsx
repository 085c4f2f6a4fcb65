import type { ComponentChildren, VNode } from 'preact';
import { range } from '../../shared/lists.ts';

export interface WorksheetQuestion {
  readonly ask: ComponentChildren;
  readonly answer: ComponentChildren;
  /** How many lines to leave for the answer, if more than one. */
  readonly lines?: number;
}

interface Props {
  readonly title: string;
  readonly labels: Readonly<Record<'name' | 'key', string>>;
  /** This comes before the questions. `keyIntro` comes before the answers. */
  readonly intro: ComponentChildren;
  readonly keyIntro?: ComponentChildren;
  readonly questions: readonly WorksheetQuestion[];
}

/** A worksheet that fills one side of A4 or US Letter, and its key on another. */
export function Paper({ title, labels, intro, keyIntro, questions }: Props): VNode {
  return (
    <>
      <section class="paper">
        <header>
          <h1>{title}</h1>
          <p>{labels.name}</p>
        </header>
        {intro}
        <ol class="questions">
          {questions.map(({ ask, lines = 1 }, index) => (
            <li key={index}>
              <div>{ask}</div>
              {range(lines).map((line) => (
                <div key={line} class="ruled" />
              ))}
            </li>
          ))}
        </ol>
      </section>
      <section class="paper key">
        <h2>
          {title} · {labels.key}
        </h2>
        {keyIntro}
        <ol class="questions">
          {questions.map(({ answer }, index) => (
            <li key={index}>
              <div>{answer}</div>
            </li>
          ))}
        </ol>
      </section>
    </>
  );
}
