import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { classNames } from '../../../shared/ui/class-names.ts';
import { PlaybackControls } from '../../../shared/ui/playback/controls.tsx';
import type { PickMethod } from '../../match-up.ts';
import type { GameAnalysis } from '../../odds/analysis.ts';
import type { GameReport } from '../../report.ts';
import { Chips } from '../chips.tsx';
import { LinkedNotes, Notes } from '../notes.tsx';
import { useOwnGames } from '../own-games.ts';
import { Tally } from '../tally.tsx';
import {
  FRIEND_VOICE,
  ONLOOKER_VOICE,
  PLAYER_VOICE,
  ruleOf,
  scoreLine,
  titleOf,
} from '../wording.ts';
import { ChanceChart, TurningPoint } from './chance-chart.tsx';
import { englishCommentary } from './commentary.ts';
import { type ChallengeContext, Comparison } from './comparison.tsx';
import { GameLinks } from './game-links.tsx';
import { MoreSteps, NextStep, stepsAfter, stepsAfterChallenge } from './next-step.tsx';
import { Provenance } from './provenance.tsx';
import { SharePanel } from './share-panel.tsx';
import { GameStage } from './stage.tsx';
import { TrickList } from './trick-list.tsx';
import { useGamePlayback } from './use-game-playback.ts';
import { WhatIf } from './what-if.tsx';

export interface ReplayProps {
  readonly game: GameReport;
  readonly analysis: GameAnalysis;
  /** How the computer picked, if the visitor has just dealt the game. */
  readonly dealt: PickMethod | undefined;
  /** This is set if the game answers a friend's challenge. */
  readonly challenge?: ChallengeContext | undefined;
}

/** A game's page. It says "you" only if this tab dealt the game. */
export function GameReplay({ game, analysis, dealt, challenge }: ReplayProps): VNode {
  const method = useOwnGames([game], dealt);
  const toOthers = challenge ? FRIEND_VOICE : ONLOOKER_VOICE;
  const voice = method ? PLAYER_VOICE : toOthers;
  const playback = useGamePlayback(game);
  const { position, length, started, speed } = playback;
  const [furthest, setFurthest] = useState(0);
  useLayoutEffect(() => {
    if (started) setFurthest((before) => Math.max(before, position));
  }, [started, position]);
  const seen = Math.max(furthest, position);
  const link = challenge?.url ?? game.permalink + playback.fragment;
  const title = method ? titleOf(game) : 'A replay of the colour game';
  const steps = challenge
    ? stepsAfterChallenge(challenge, Boolean(method))
    : stepsAfter(game, analysis, method);

  return (
    <div
      class={classNames('replay arriving', !started && 'waiting', seen < length && 'unfinished')}
      data-speed={speed}
    >
      <header class="heading">
        <h1 tabIndex={-1}>{challenge ? 'Two tries at one deal' : title}</h1>
        <p class="rule">{ruleOf(game)}</p>
        {challenge && (
          <Comparison
            game={game}
            challenge={challenge}
            isOwn={Boolean(method)}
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
          <GameStage game={game} playback={playback} commentary={englishCommentary(game, voice)} />
          <ChanceChart analysis={analysis} playback={playback} seen={seen} />
          <PlaybackControls playback={playback} />
        </div>
        <div class="stack">
          <GameLinks game={game} subject={challenge ? 'both results' : 'this game'} url={link} />
          <div class="stack what-next">
            <NextStep {...steps} />
            <TurningPoint game={game} analysis={analysis} playback={playback} voice={voice} />
            <Tally />
          </div>
          <TrickList game={game} turned={position} voice={voice} />
        </div>
      </div>
      <div class="columns even afterword">
        <MoreSteps {...steps} />
        <SharePanel
          game={game}
          link={link}
          fragment={playback.fragment}
          invitation={analysis.challenge}
        />
        <WhatIf game={game} analysis={analysis} voice={voice} />
        <Provenance game={game} analysis={analysis} />
      </div>
    </div>
  );
}
