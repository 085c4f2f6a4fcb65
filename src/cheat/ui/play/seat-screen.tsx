import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Card } from '../../../cards/card.ts';
import { classNames } from '../../../shared/ui/class-names.ts';
import { type Problem, ProblemNote } from '../../../shared/ui/problem.tsx';
import { honestRanks, type PlayContext } from '../../choice.ts';
import type { Move } from '../../dealer.ts';
import type { Seat } from '../../rules.ts';
import type { FeltScene } from '../../scene.ts';
import { Felt } from '../felt/felt.tsx';
import type { Seating } from '../wording.ts';
import { announce, useAnnouncement } from './announcer.tsx';
import { CallControls } from './call-controls.tsx';
import { Hand } from './hand.tsx';
import { HINTS, type Hint, hintForPlay, useHint } from './hints.ts';
import { keyOf } from './keys.tsx';
import { PlayControls } from './play-controls.tsx';
import { callPrompt, captionOf, isLastPlay, playPrompt, stakesOf } from './prompts.ts';
import { type Answers, Readouts } from './readouts.tsx';
import {
  askToCall,
  askToPlay,
  describeChoice,
  describeCounts,
  describeHand,
  describeLastClaim,
  describePile,
  describeWhoseTurn,
  GAME_OVER,
} from './spoken.ts';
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
  /** Says what came of the last play, if that went by too fast to see. */
  readonly recap: string;
  readonly hasEnded: boolean;
  /** True while a sheet is in front of the felt. */
  readonly isCovered: boolean;
  /** This replaces the controls while the viewer has no move to make. */
  readonly children: ComponentChildren;
}

export function SeatScreen(props: Props): VNode {
  const { scene, seating, context, awaiting, connection, isCovered } = props;
  const dock = useRef<HTMLDivElement>(null);
  // The timer starts held, because the player has only just opened the page.
  const [heldTurn, setHeldTurn] = useState<number | undefined>(scene.turn);
  const inputTimes = useInputTimes();
  const choice = useChoice(context, scene.turn);
  const hint = useHint(hintFor(props), scene.turn);
  const isChoosing = awaiting === 'play';
  const hasSkipped = useRef(false);
  function takeTurn(isSkip: boolean): void {
    hasSkipped.current = isSkip;
    if (isSkip) connection.send({ type: 'skip' });
    else if (choice.play) connection.send({ type: 'play', ...choice.play });
    else announce(describeChoice(undefined, choice.claimed));
  }
  useKeptFocus(dock, [awaiting, scene.turn, isCovered]);
  useAnnouncement(awaiting !== null && spokenPromptFor(props), scene.turn);
  useAnnouncement(hint && HINTS[hint]);
  const isTimed = !(hint || connection.problem || isLastPlay(scene));

  return (
    <>
      <Felt scene={scene} seating={seating} badgeOf={props.badgeOf}>
        <Narration {...props} hint={hint} refusal={choice.refusal} />
      </Felt>
      {/* Inside an application, a screen reader passes letters and arrows on to the page. */}
      <div
        class="own-place"
        role="application"
        aria-label={`Your place. Press ${keyOf('help')} for the keys`}
      >
        <Hand
          cards={props.hand}
          chosen={choice.cards}
          honest={isChoosing ? honestRanks(context) : []}
          onTap={isChoosing ? choice.tapCard : undefined}
        />
        {/* biome-ignore lint/a11y/useSemanticElements: these are not the fields of a form. */}
        <div
          class="dock"
          ref={dock}
          role="group"
          aria-label="Moves"
          tabIndex={-1}
          aria-busy={connection.waiting}
        >
          {isChoosing && (
            <PlayControls
              context={context}
              choice={choice}
              clock={props.clock}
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
              isHeld={scene.turn === heldTurn}
              setHeld={(isHeld) => setHeldTurn(isHeld ? scene.turn : undefined)}
              inputTimes={inputTimes}
              clock={props.clock}
              isPaused={isCovered || connection.waiting}
              onAnswer={(type) => connection.send({ type })}
            />
          )}
          {!awaiting && props.children}
        </div>
        <Readouts answers={answersFor(props)} onAsk={() => setHeldTurn(scene.turn)} />
      </div>
      {/* A retry sends the cards that are chosen now, which may not be the ones that failed. */}
      <ProblemNote
        problem={connection.problem}
        onRetry={isChoosing ? () => takeTurn(hasSkipped.current) : connection.retry}
      />
    </>
  );
}

function Narration(props: Props & { hint: Hint | undefined; refusal: string | undefined }): VNode {
  const { scene, seating, awaiting, connection, recap, hint, refusal } = props;
  return (
    <>
      {(awaiting || scene.stage === 'laid') && recap && <p class="recap">{recap}</p>}
      <p class={classNames('ask', (hint || refusal) && 'tip')}>
        {refusal ?? promptFor(props, hint)}
      </p>
      {!awaiting && <p>{captionOf(scene, seating, connection.called === scene.turn)}</p>}
    </>
  );
}

function hintFor({ awaiting, context, scene, timer }: Props): Hint | undefined {
  if (awaiting === 'play') return hintForPlay(context);
  return awaiting === 'call' && timer > 0 && !isLastPlay(scene) ? 'call' : undefined;
}

function promptFor({ awaiting, context, scene, seating }: Props, hint?: Hint): string {
  if (hint) return awaiting === 'play' ? `Your turn. ${HINTS[hint]}` : HINTS[hint];
  if (awaiting === 'play') return playPrompt(context);
  return awaiting === 'call' ? callPrompt(scene, seating) : '';
}

function spokenPromptFor({ awaiting, context, scene, seating, hasEnded }: Props): string {
  if (awaiting === 'play') return askToPlay(context);
  if (awaiting === 'call') return askToCall(scene, seating);
  return hasEnded ? GAME_OVER : describeWhoseTurn(scene, seating);
}

function answersFor(props: Props): Answers {
  const { hand, scene, seating } = props;
  return {
    hand: describeHand(hand),
    pile: describePile(scene),
    claim: describeLastClaim(scene, seating),
    counts: describeCounts(scene, seating),
    turn: spokenPromptFor(props),
  };
}

/** Focuses the dock when the pressed button disappears, or focus would go to the top of the page. */
function useKeptFocus(dock: RefObject<HTMLElement>, changes: readonly unknown[]): void {
  useLayoutEffect(() => {
    if (document.activeElement === document.body) dock.current?.focus({ preventScroll: true });
  }, changes);
}
