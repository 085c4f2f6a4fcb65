import { useRef, useState } from 'preact/hooks';
import { coloursOf } from '../../colours/sequence.ts';
import { unlessBad } from '../../util/bad-input.ts';
import type { FormChoices } from './choices.ts';

/** Fills in the picks of a transcript that is pasted as the pack, and gives a sentence that says so. */
export function useTranscriptPicks(
  deck: string,
  onChange: (changed: Partial<FormChoices>) => void,
): [string, (text: string) => void] {
  const [said, setSaid] = useState('');
  const latest = useRef({ deck, onChange });
  latest.current = { deck, onChange };

  async function fillFrom(text: string): Promise<void> {
    // A failed load costs only this nicety: the server reads the pack in any case.
    const reader = await import('../../colours/reading/pack.ts').catch(() => undefined);
    const { user, computer, scoring = 'tricks' } = unlessBad(() => reader?.readPack(text)) ?? {};
    if (latest.current.deck !== text) return;
    const sentence =
      user && computer
        ? `Filled in from the transcript: ${user} against ${computer}, by ${scoring}.`
        : '';
    // Once only, so that mending a typo does not undo picks that were changed since.
    if (user && computer && sentence !== said)
      latest.current.onChange({ colours: coloursOf(user), computer, scoring });
    if (sentence || text.trim() === '') setSaid(sentence);
  }
  return [said, (text) => void fillFrom(text)];
}
