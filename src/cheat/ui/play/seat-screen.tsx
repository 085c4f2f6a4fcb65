import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Card } from '../../../cards/card.ts';
import { classNames } from '../../../shared/ui/class-names.ts';
import { type Problem, ProblemNote } from '../../../shared/ui/problem.tsx';
import { honestRanks, type PlayContext } from '../../choice.ts';
import type { Move } from '../../dealer.ts';
import { mostLaid } from '../../house-rules.ts';
import type { Seat } from '../../rules.ts';
import type { FeltScene } from '../../scene.ts';
import { Felt } from '../felt/felt.tsx';
import { describeBeat, type Seating } from '../wording.ts';
import { CallControls } from './call-controls.tsx';
import { Hand } from './hand.tsx';
import { HINTS, type Hint, hintForPlay, useHint } from './hints.ts';
import { PlayControls } from './play-controls.tsx';
import { callPrompt, isLastPlay, playPrompt, stakesOf } from './prompts.ts';
import { useChoice } from './use-choice.ts';
import { useInputTimes } from './use-tap-guard.ts';

type AwaitedMove = 'play' | 'call' | null;

export interface GameConnection {
  readonly problem?: Problem | undefined;
  readonly waiting: boolean;
  /** The turn that the viewer last called. */
  readonly called?: number | undefined;
  send(move: Move): void;
  retry(): void;
}

export interface ModeProps {
  readonly connection: GameConnection;
  /** This page passes a claim by itself after this many seconds, or never if it is 0. */
  readonly timer: number;
  /** Shows the time left by the server's clock, in a shared game. */
  readonly clock?: VNode;
  readonly badgeOf?: (seat: Seat) => VNode;
}

interface Props extends ModeProps {
  readonly scene: FeltScene;
  readonly seating: Seating;
  readonly hand: readonly Card[];
  readonly context: PlayContext;
  readonly awaiting: AwaitedMove;
  /** Describes the last call, if it was not animated. */
  readonly recap: string | undefined;
  /** True while a sheet is in front of the felt. */
  readonly isCovered: boolean;
  /** This replaces the controls while the viewer has no move to make. */
  readonly children: ComponentChildren;
}

export function SeatScreen(props: Props): VNode {
  const { scene, context, awaiting, connection, isCovered } = props;
  const dock = useRef<HTMLDivElement>(null);
  const [firstTurn] = useState(scene.turn);
  const inputTimes = useInputTimes();
  const choice = useChoice(context, scene.turn);
  const hint = useHint(hintFor(props), scene.turn);
  const isChoosing = awaiting === 'play';
  const hasSkipped = useRef(false);
  function takeTurn(isSkip: boolean): void {
    hasSkipped.current = isSkip;
    if (isSkip) connection.send({ type: 'skip' });
    else if (choice.play) connection.send({ type: 'play', ...choice.play });
  }
  useKeptFocus(dock, awaiting, scene.turn);
  const isTimed = !(hint || connection.problem || isLastPlay(scene));
  const overfull = `You can lay ${mostLaid(context.rules)} cards at most. Put one back first.`;
  const ask = choice.isOverfull ? overfull : promptFor(props, hint);

  return (
    <>
      <Felt scene={scene} seating={props.seating} badgeOf={props.badgeOf}>
        {awaiting && !hint && props.recap && <p class="recap">{props.recap}</p>}
        <p class={classNames('ask', (hint || choice.isOverfull) && 'tip')} role="status">
          {ask}
        </p>
        {!awaiting && <p>{describeBeat(scene, props.seating, connection.called === scene.turn)}</p>}
      </Felt>
      <Hand
        cards={props.hand}
        chosen={choice.cards}
        honest={isChoosing ? honestRanks(context) : []}
        onTap={isChoosing ? choice.tapCard : undefined}
      />
      <div class="dock" ref={dock} tabIndex={-1} aria-busy={connection.waiting}>
        {isChoosing && (
          <PlayControls
            context={context}
            choice={choice}
            clock={props.clock}
            isCovered={isCovered}
            inputTimes={inputTimes}
            onLay={() => takeTurn(false)}
            onSkip={() => takeTurn(true)}
          />
        )}
        {awaiting === 'call' && (
          <CallControls
            key={scene.turn}
            stakes={stakesOf(scene)}
            timer={isTimed ? props.timer : 0}
            startsHeld={scene.turn === firstTurn}
            inputTimes={inputTimes}
            clock={props.clock}
            isPaused={isCovered || connection.waiting}
            onAnswer={(type) => connection.send({ type })}
          />
        )}
        {!awaiting && props.children}
      </div>
      {/* A retry sends the cards that are chosen now, which may not be the ones that failed. */}
      <ProblemNote
        problem={connection.problem}
        onRetry={isChoosing ? () => takeTurn(hasSkipped.current) : connection.retry}
      />
    </>
  );
}

function hintFor({ awaiting, context, scene, timer }: Props): Hint | undefined {
  if (awaiting === 'play') return hintForPlay(context);
  return awaiting === 'call' && timer > 0 && !isLastPlay(scene) ? 'call' : undefined;
}

function promptFor({ awaiting, context, scene, seating }: Props, hint?: Hint): string {
  if (hint) return HINTS[hint];
  if (awaiting === 'play') return playPrompt(context);
  return awaiting === 'call' ? callPrompt(scene, seating) : '';
}

/** Focuses the dock when the pressed button disappears, or focus would go to the top of the page. */
function useKeptFocus(dock: RefObject<HTMLElement>, awaiting: AwaitedMove, turn: number): void {
  useLayoutEffect(() => {
    if (document.activeElement === document.body) dock.current?.focus({ preventScroll: true });
  }, [awaiting, turn]);
}
