import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { classes } from '../../../shared/ui/class-names.ts';
import { PlaybackControls } from '../../../shared/ui/playback/controls.tsx';
import type { Picked } from '../../match-up.ts';
import type { Hindsight } from '../../odds/hindsight.ts';
import type { GameReport } from '../../report.ts';
import { Chips } from '../chips.tsx';
import { LinkedNotes, Notes } from '../notes.tsx';
import { useOwnGames } from '../own-games.ts';
import { Tally } from '../tally.tsx';
import { OF_A_FRIEND, ruleOf, scoreLine, TO_ANYONE, TO_PLAYER, titleOf } from '../wording.ts';
import { ChanceChart, TurningPoint } from './chance-chart.tsx';
import { commentOn } from './commentary.ts';
import { type Answered, Comparison } from './comparison.tsx';
import { GameLinks } from './game-links.tsx';
import { MoreSteps, NextStep, stepsAfter, stepsAfterChallenge } from './next-step.tsx';
import { Provenance } from './provenance.tsx';
import { Sharing } from './sharing.tsx';
import { Stage } from './stage.tsx';
import { TrickList } from './trick-list.tsx';
import { useDealing } from './use-dealing.ts';
import { WhatIf } from './what-if.tsx';

interface Props {
  readonly game: GameReport;
  readonly hindsight: Hindsight;
  /** How the computer picked, if the visitor has just dealt the game. */
  readonly dealt: Picked | undefined;
  /** Set when this game answers a friend's. */
  readonly challenge?: Answered | undefined;
}

/** A game's page, which speaks to its player if this tab dealt it, and otherwise to anyone. */
export function GameReplay({ game, hindsight, dealt, challenge }: Props): VNode {
  const picked = useOwnGames([game], dealt);
  const toOthers = challenge ? OF_A_FRIEND : TO_ANYONE;
  const voice = picked ? TO_PLAYER : toOthers;
  const playback = useDealing(game);
  const { position, length, started, speed } = playback;
  const [furthest, setFurthest] = useState(0);
  useLayoutEffect(() => {
    if (started) setFurthest((before) => Math.max(before, position));
  }, [started, position]);
  const seen = Math.max(furthest, position);
  const link = challenge?.url ?? game.permalink + playback.fragment;
  const title = picked ? titleOf(game) : 'A replay of the colour game';
  const steps = challenge
    ? stepsAfterChallenge(challenge, Boolean(picked))
    : stepsAfter(game, hindsight, picked);

  return (
    <div
      class={classes('replay arriving', !started && 'waiting', seen < length && 'unfinished')}
      data-speed={speed}
    >
      <header class="heading">
        <h1 tabIndex={-1}>{challenge ? 'Two tries at one deal' : title}</h1>
        <p class="rule">{ruleOf(game)}</p>
        {challenge && (
          <Comparison
            game={game}
            challenge={challenge}
            isOwn={Boolean(picked)}
            isOver={seen === length}
          />
        )}
        <Notes notes={game.notes} />
        {game.seed === null && <LinkedNotes />}
        <p class="printed">
          {voice.names.user} <Chips sequence={game.user} /> Computer{' '}
          <Chips sequence={game.computer} />{' '}
          <b>
            {voice.verdicts[game.outcome]}, {scoreLine(game)}.
          </b>
          <br />
          <span class="hint">{game.permalink}</span>
        </p>
      </header>
      <div class="columns">
        <div class="stack pinned table-side">
          <Stage game={game} playback={playback} commentary={commentOn(game, voice)} />
          <ChanceChart hindsight={hindsight} playback={playback} seen={seen} />
          <PlaybackControls playback={playback} />
        </div>
        <div class="stack">
          <GameLinks game={game} subject={challenge ? 'both results' : 'this game'} url={link} />
          <div class="stack what-next">
            <NextStep {...steps} />
            <TurningPoint game={game} hindsight={hindsight} playback={playback} voice={voice} />
            <Tally />
          </div>
          <TrickList game={game} turned={position} voice={voice} />
        </div>
      </div>
      <div class="columns even afterword">
        <MoreSteps {...steps} />
        <Sharing
          game={game}
          link={link}
          fragment={playback.fragment}
          invitation={hindsight.challenge}
        />
        <WhatIf game={game} hindsight={hindsight} voice={voice} />
        <Provenance game={game} hindsight={hindsight} />
      </div>
    </div>
  );
}
