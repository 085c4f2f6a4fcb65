import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Card, nameRank, type Rank, rankOf } from '../../cards/card.ts';
import type { Move } from '../../cheat/dealer.ts';
import { isCheat, MOST_LAID } from '../../cheat/rules.ts';
import type { GameView } from '../../cheat/schemas.ts';
import { at } from '../../util/lists.ts';
import { listOf } from '../../util/words.ts';
import { Switch } from '../site/setting.tsx';
import { nameClaim } from './wording.ts';

interface Props {
  readonly view: GameView;
  readonly cards: readonly Card[];
  readonly onMove: (move: Move) => void;
}

export function PlayPrompt({ view, cards, onMove }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [chosen, setChosen] = useState<Rank>();
  const { ranks, hand } = view;
  // Until the player says otherwise, the claim follows the cards.
  const rank =
    chosen ??
    cards.map(rankOf).find((it) => ranks.includes(it)) ??
    view.claim?.rank ??
    at(ranks, 0);
  const mustCheat = !hand.some((card) => ranks.includes(rankOf(card)));
  const claim = cards.length > 0 ? nameClaim(rank, cards.length) : undefined;
  const lay = (): void => onMove({ type: 'play', rank, cards });

  function tryToLay(): void {
    if (!claim) return;
    if (isCheat({ rank, cards }) && !mustCheat) dialog.current?.showModal();
    else lay();
  }

  return (
    <>
      <p class="ask" tabIndex={-1}>
        <b>Your turn.</b>{' '}
        {mustCheat
          ? `You hold no ${listOf(
              ranks.map((it) => nameRank(it, 2)),
              'or',
            )}, so you have to cheat.`
          : `Choose 1 to ${MOST_LAID} cards. Ticked ones are honest.`}
      </p>
      <div class="row">
        <Switch
          label="Claim"
          name="claim"
          options={ranks.map((it) => [it, it])}
          value={rank}
          onChange={setChosen}
        />
        <button type="button" class="primary grow" aria-disabled={!claim} onClick={tryToLay}>
          {claim ? `Lay as ${claim}` : 'Choose cards'}
        </button>
      </div>
      <dialog ref={dialog} class="panel" aria-labelledby="confirm-cheat">
        <form method="dialog" class="stack">
          <h2 id="confirm-cheat">Cheat by choice?</h2>
          <p>
            You could play honestly, and this is not {claim}. If anyone calls, you take the pile.
          </p>
          <p class="actions">
            <button type="submit">Think again</button>
            <button type="submit" class="primary" onClick={lay}>
              Yes, cheat
            </button>
          </p>
        </form>
      </dialog>
    </>
  );
}
