import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { COLOURS, type Colour } from '../../colours/sequence.ts';
import { ColourPicker } from '../../colours/ui/form/colour-picker.tsx';
import { at, range } from '../../shared/lists.ts';
import type { Problem } from '../../shared/ui/problem.tsx';
import { readStored, writeStored } from '../../shared/ui/storage.ts';
import { PICK_LENGTH } from '../lesson.ts';
import { useWords } from './languages/words.ts';

const KEY = 'class-pick';
const PLACES = ['first', 'second', 'third'] as const;

interface SavedPick {
  readonly question?: string;
  readonly colours?: readonly unknown[];
}

interface PickState {
  readonly colours: readonly (Colour | undefined)[];
  readonly problem: Problem | undefined;
  pick(place: number, colour: Colour): void;
  /** Returns the pick if it is complete and differs from `rival`. Otherwise it sets `problem`. */
  validate(rival: string | null): string | undefined;
}

/** The pick survives a reload, and is cleared when `question` changes. */
export function usePickState(question: string): PickState {
  const words = useWords();
  const [saved, setSaved] = useState(() => readStored(KEY, 'sessionStorage') as SavedPick | null);
  const [problem, setProblem] = useState<Problem & SavedPick>();
  const given = saved?.question === question ? saved.colours : undefined;
  const colours = range(PICK_LENGTH).map((place) => COLOURS.find((it) => it === given?.[place]));
  return {
    colours,
    problem: problem?.question === question ? problem : undefined,
    pick(place, colour) {
      const next = { question, colours: colours.with(place, colour) };
      writeStored(KEY, next, 'sessionStorage');
      setSaved(next);
      setProblem(undefined);
    },
    validate(rival) {
      const pick = colours.join('');
      if (pick.length === PICK_LENGTH && pick !== rival) return pick;
      setProblem({
        question,
        message: words.say(pick === rival ? 'pupil.pickOther' : 'pupil.pickAll'),
      });
      return undefined;
    },
  };
}

export function Pickers({ pickState, isFixed }: { pickState: PickState; isFixed: boolean }): VNode {
  const words = useWords();
  const names = { R: words.say('game.R'), B: words.say('game.B') };
  return (
    <fieldset class="pickers" disabled={isFixed}>
      {pickState.colours.map((colour, place) => (
        <ColourPicker
          key={place}
          place={place}
          colour={colour}
          words={{ ...names, place: words.say(`game.${at(PLACES, place)}`) }}
          onPick={(picked) => pickState.pick(place, picked)}
        />
      ))}
    </fieldset>
  );
}
