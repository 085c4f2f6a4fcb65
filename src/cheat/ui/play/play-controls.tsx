import type { VNode } from 'preact';
import { nameRank, RANKS } from '../../../cards/card.ts';
import { at } from '../../../shared/lists.ts';
import { classNames } from '../../../shared/ui/class-names.ts';
import { moveFocus } from '../../../shared/ui/move-focus.ts';
import { honestRanks, type PlayContext } from '../../choice.ts';
import { ofRank } from '../../hand.ts';
import { isCheat } from '../../rules.ts';
import { maySkip } from '../../view.ts';
import { nameClaim } from '../../words.ts';
import { ignoreRepeats } from '../ignore-repeats.ts';
import { keyOf, useKeys } from './keys.tsx';
import type { ChoiceState } from './use-choice.ts';
import { type InputTimes, useTapGuard } from './use-tap-guard.ts';

interface Props {
  readonly context: PlayContext;
  readonly choice: ChoiceState;
  readonly clock: VNode | undefined;
  readonly inputTimes: InputTimes;
  readonly onLay: () => void;
  readonly onSkip: () => void;
}

export function PlayControls(props: Props): VNode {
  const { context, clock, onLay } = props;
  const { claimed, play, tapRank, typeRank, clear } = props.choice;
  const { ranks, hand } = context;
  const stop = claimed ?? honestRanks(context)[0] ?? ranks[0];
  const isBluff = play !== undefined && isCheat(play);
  useKeys({
    rank: ({ repeat }, index) => repeat || typeRank(at(RANKS, index)),
    clear: ignoreRepeats(clear),
    lay: ignoreRepeats(onLay),
  });
  return (
    <>
      <ul
        class={classNames('ranks', ranks.length > 3 && 'all')}
        aria-label="Rank to claim"
        onKeyDown={(event) => {
          moveFocus(event, [...event.currentTarget.children], 1);
          // The hand takes any arrow key that gets past here.
          if (event.defaultPrevented) event.stopPropagation();
        }}
      >
        {ranks.map((rank) => {
          const held = ofRank(hand, rank).length;
          return (
            <li key={rank}>
              <button
                type="button"
                class={classNames(held > 0 && 'held')}
                aria-label={`Claim ${rank} (${nameRank(rank, 2)}): you hold ${held || 'none'}`}
                aria-pressed={rank === claimed}
                tabIndex={rank === stop ? 0 : -1}
                onClick={() => tapRank(rank)}
              >
                {rank}
                {held > 0 && <i data-count={held} />}
              </button>
            </li>
          );
        })}
      </ul>
      <div class="moves">
        {maySkip(context) && <SkipButton {...props} />}
        <button
          type="button"
          class={classNames('move', isBluff ? 'bluffing' : 'laying')}
          aria-disabled={!play}
          aria-keyshortcuts={keyOf('lay')}
          onClick={ignoreRepeats(onLay)}
        >
          {play
            ? `${isBluff ? 'Bluff:' : 'Lay'} ${nameClaim(play.rank, play.cards.length)}`
            : 'Choose your cards'}
          {play && <kbd>{keyOf('lay')}</kbd>}
          {clock}
        </button>
      </div>
    </>
  );
}

/** A skip is final, so its button avoids the place of "Let it pass" and ignores late taps on "Cheat!". */
function SkipButton({ inputTimes, onSkip }: Props): VNode {
  const { isArmed, accepts } = useTapGuard('pass', inputTimes);
  const skip = ignoreRepeats((press) => accepts(press) && onSkip());
  useKeys({ skip });
  return (
    <button
      type="button"
      class="move skipping"
      aria-disabled={!isArmed}
      aria-keyshortcuts={keyOf('skip')}
      onClick={skip}
    >
      Skip <kbd>{keyOf('skip')}</kbd>
    </button>
  );
}
