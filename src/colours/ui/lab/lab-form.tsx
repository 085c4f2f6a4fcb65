import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Problem, ProblemNote, problemIn } from '../../../shared/ui/problem.tsx';
import { TextField } from '../../../shared/ui/text-field.tsx';
import { changeLab, type LabState, labQuery } from '../../links/lab.ts';
import type { LabProps } from './lab-link.tsx';

interface Props<Name extends keyof LabState> extends LabProps {
  readonly name: Name;
  readonly label: string;
  readonly button: string;
  readonly parse: (text: string) => LabState[Name];
  /** The id of the section that the form comes back to without JavaScript. */
  readonly section: string;
}

/** A box to type one field of the lab's link into. The other fields go with it, unseen. */
export function LabForm<Name extends 'seed' | 'heads'>(props: Props<Name>): VNode {
  const { lab, onChange, name, label, button, parse, section } = props;
  const [text, setText] = useState<string>(lab[name]);
  const [problem, setProblem] = useState<Problem>();
  useLayoutEffect(() => {
    setText(lab[name]);
    setProblem(undefined);
  }, [lab[name]]);

  function onSubmit(event: Event): void {
    event.preventDefault();
    setProblem(problemIn(() => onChange(changeLab(lab, { [name]: parse(text) }))));
  }

  const others = Object.entries(labQuery(changeLab(lab, { [name]: lab[name] })));
  return (
    <form class="stack" action={`/why#${section}`} onSubmit={onSubmit}>
      {others.map(
        ([key, value]) =>
          key !== name && <input key={key} type="hidden" name={key} value={value} />,
      )}
      <div class="row">
        <TextField
          name={name}
          label={label}
          value={text}
          invalid={Boolean(problem)}
          onInput={setText}
        />
        <button type="submit">{button}</button>
      </div>
      <ProblemNote problem={problem} />
    </form>
  );
}
