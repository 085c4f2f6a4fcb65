import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { COLOURS, type Colour } from '../../colours/sequence.ts';
import { ColourPicker } from '../../colours/ui/form/colour-picker.tsx';
import { at, range } from '../../shared/lists.ts';
import type { Problem } from '../../shared/ui/problem.tsx';
import { recall, remember } from '../../shared/ui/remember.ts';
import { PICK_LENGTH } from '../lesson.ts';
import { useWords } from './languages/words.ts';

const KEY = 'class-pick';
const PLACES = ['first', 'second', 'third'] as const;

interface Kept {
  readonly question?: string;
  readonly colours?: readonly unknown[];
}

interface Picking {
  readonly colours: readonly (Colour | undefined)[];
  readonly problem: Problem | undefined;
  pick(place: number, colour: Colour): void;
  /** The pick, if it is whole and is not its rival. Otherwise `problem` says what is wrong. */
  take(rival: string | null): string | undefined;
}

/** A pick outlasts a reload, but is never carried over to another question. */
export function usePicking(question: string): Picking {
  const words = useWords();
  const [kept, setKept] = useState(() => recall(KEY, 'sessionStorage') as Kept | null);
  const [fault, setFault] = useState<Problem & Kept>();
  const given = kept?.question === question ? kept.colours : undefined;
  const colours = range(PICK_LENGTH).map((place) => COLOURS.find((it) => it === given?.[place]));
  return {
    colours,
    problem: fault?.question === question ? fault : undefined,
    pick(place, colour) {
      const next = { question, colours: colours.with(place, colour) };
      remember(KEY, next, 'sessionStorage');
      setKept(next);
      setFault(undefined);
    },
    take(rival) {
      const pick = colours.join('');
      if (pick.length === PICK_LENGTH && pick !== rival) return pick;
      setFault({
        question,
        message: words.say(pick === rival ? 'pupil.pickOther' : 'pupil.pickAll'),
      });
      return undefined;
    },
  };
}

export function Pickers({ picking, isFixed }: { picking: Picking; isFixed: boolean }): VNode {
  const words = useWords();
  const names = { R: words.say('game.R'), B: words.say('game.B') };
  return (
    <fieldset class="pickers" disabled={isFixed}>
      {picking.colours.map((colour, place) => (
        <ColourPicker
          key={place}
          place={place}
          colour={colour}
          words={{ ...names, place: words.say(`game.${at(PLACES, place)}`) }}
          onPick={(picked) => picking.pick(place, picked)}
        />
      ))}
    </fieldset>
  );
}
