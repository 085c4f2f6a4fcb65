import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GameReport } from '../../colours/report.ts';
import { pageQuery, useHydrated } from '../site/browser.ts';
import { fetchJson } from '../site/client.ts';
import type { Fault } from '../site/fault.tsx';
import { FaultNote } from '../site/fault.tsx';
import { choicesFrom, clashOf, type FormChoices, fieldsOf, linkFault } from './choices.ts';
import { ColourPicker } from './colour-picker.tsx';
import { MoreOptions } from './more-options.tsx';
import { OpponentPicker } from './opponent-picker.tsx';
import { countGame, Tally } from './tally.tsx';

interface Props {
  /** Set when the server sends a refused post back. */
  readonly refused?: { readonly choices: FormChoices; readonly fault: Fault };
  readonly onDealt?: (game: GameReport) => Promise<void>;
}

const HIDDEN_FIELDS = ['seed', 'computer', 'deck', 'scoring', 'colour4', 'colour5'];

export function DealForm({ refused, onDealt }: Props): VNode {
  const form = useRef<HTMLFormElement>(null);
  const [choices, setChoices] = useState(refused?.choices ?? choicesFrom(new Map()));
  const [fault, setFault] = useState(refused?.fault);
  const [busy, setBusy] = useState(false);
  const [open, setOpen] = useState(HIDDEN_FIELDS.includes(fault?.field ?? ''));
  const shown = useHydrated() ? choices.colours : choices.colours.slice(0, 3);

  useLayoutEffect(() => {
    if (refused || !form.current) return;
    // On a slow line the visitor may have started before this script did.
    setChoices(choicesFrom(new Map([...pageQuery(), ...editsIn(form.current)])));
    showFault(linkFault(pageQuery()));
  }, [refused]);

  function showFault(found: Fault | undefined): void {
    setFault(found);
    if (HIDDEN_FIELDS.includes(found?.field ?? '')) setOpen(true);
  }

  function change(changed: Partial<FormChoices>): void {
    setChoices({ ...choices, ...changed });
    setFault(undefined);
  }

  async function deal(event?: Event): Promise<void> {
    event?.preventDefault();
    if (busy) return;
    const clash = clashOf(choices);
    setFault(clash);
    if (clash) return;
    setBusy(true);
    const answer = await fetchJson<GameReport>('/api/play', fieldsOf(choices));
    if (answer.ok) {
      countGame(answer.value.outcome, answer.value.permalink);
      await onDealt?.(answer.value);
    } else {
      showFault(answer.fault);
    }
    setBusy(false);
  }

  return (
    <form ref={form} class="panel stack" method="post" action="/api/play" onSubmit={deal}>
      <h2>Pick your colours</h2>
      <div class="pickers" key={shown.length}>
        {shown.map((colour, place) => (
          <ColourPicker
            key={place}
            place={place}
            colour={colour}
            onPick={(picked) => change({ colours: choices.colours.with(place, picked) })}
          />
        ))}
      </div>
      <OpponentPicker choices={choices} onChange={change} />
      <FaultNote fault={fault} onRetry={deal} />
      <button type="submit" class="primary big" aria-disabled={busy}>
        {busy ? 'Dealing…' : 'Deal'}
      </button>
      <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          More options <span class="hint">{summarise(choices)}</span>
        </summary>
        <MoreOptions choices={choices} onChange={change} faulty={fault?.field} />
      </details>
      <Tally />
    </form>
  );
}

function editsIn(form: HTMLFormElement): [string, string][] {
  return Array.from(form.querySelectorAll<HTMLInputElement>('input, textarea'))
    .filter((it) => (it.type === 'radio' ? it.checked && !it.defaultChecked : it.value !== ''))
    .map(({ name, value }) => [name, value]);
}

/** What is set among the folded options, so that a link's seed is no surprise. */
function summarise({ seed, deck, scoring }: FormChoices): string {
  const set = [
    deck.trim() ? 'a real pack' : seed.trim() && `seed “${seed.trim()}”`,
    scoring === 'cards' && 'by cards',
  ];
  return set.filter(Boolean).join(', ');
}
