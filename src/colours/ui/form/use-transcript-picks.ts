import { useRef, useState } from 'preact/hooks';
import { tryParse } from '../../../shared/bad-input.ts';
import type { ParsedPack } from '../../request.ts';
import { coloursOf } from '../../sequence.ts';
import { type FormChoices, readSequence } from './choices.ts';

/** A request may have 16 KiB, and the other fields need some of that. */
const LONGEST_DECK = 14_000;

/**
 * Fills in the picks when a transcript is pasted as the pack. Returns a status message, and the
 * function to call with the pasted text.
 */
export function useTranscriptPicks(
  choices: FormChoices,
  onChange: (changed: Partial<FormChoices>) => void,
): [string, (text: string) => void] {
  const [pasted, setPasted] = useState<{ pack: ParsedPack; deck: string; isCut: boolean }>();
  const latest = useRef({ deck: choices.deck, onChange });
  latest.current = { deck: choices.deck, onChange };

  async function fillFrom(text: string): Promise<void> {
    // If the reader fails to load, the picks are not filled in, but the server still reads the
    // pack.
    const reader = await import('../../reading/pack.ts').catch(() => undefined);
    const pack = tryParse(() => reader?.readPack(text));
    if (latest.current.deck !== text) return;
    if (text.trim() === '') setPasted(undefined);
    if (!pack) return;
    const { user, computer, scoring = 'tricks' } = pack;
    const isCut = new URLSearchParams({ text }).toString().length > LONGEST_DECK;
    const deck = isCut ? pack.deck.join(' ') : text;
    // Fill the picks in only once, so that fixing a typo does not undo later changes to them.
    const isNew = user && computer && picksOf(pack) !== (pasted && picksOf(pasted.pack));
    latest.current.onChange({
      deck,
      ...(isNew && { colours: coloursOf(user), computer, scoring }),
    });
    setPasted({ pack, deck, isCut });
  }

  const current = pasted?.deck === choices.deck ? pasted : undefined;
  const cut = current?.isCut && 'The text was too long to send, so only its 52 cards are kept.';
  const sentences = [current && describePicks(current.pack, choices), cut];
  return [sentences.filter(Boolean).join(' '), (text) => void fillFrom(text)];
}

function picksOf({ user, computer, scoring = 'tricks' }: ParsedPack): string {
  return `${user} against ${computer}, by ${scoring}`;
}

function describePicks(pack: ParsedPack, { colours, computer, scoring }: FormChoices): string {
  if (!pack.user || !pack.computer) return '';
  const chosen = {
    ...pack,
    user: readSequence(colours.join('')),
    computer: readSequence(computer),
    scoring,
  };
  return picksOf(chosen) === picksOf(pack)
    ? `Filled in from the transcript: ${picksOf(pack)}.`
    : `The transcript has ${picksOf(pack)}, but its pack will be dealt with the choices on this form.`;
}
