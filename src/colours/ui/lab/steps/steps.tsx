import type { VNode } from 'preact';
import { cardPicks } from '../../../match-up.ts';
import { isFair } from '../../../odds/coin.ts';
import type { Pair } from '../wording.tsx';
import { BestReplyStep } from './best-reply.tsx';
import { ConwayStep } from './conway.tsx';
import { LongGamesStep } from './long-games.tsx';
import { NoBestPickStep } from './no-best-pick.tsx';
import { WaitTimesStep } from './wait-times.tsx';

/** The steps of the explanation that hold for this race. */
export function Steps(pair: Pair): VNode {
  const { length } = pair.user;
  const hasFairCoin = isFair(pair.heads);
  const steps = [
    WaitTimesStep,
    length >= 2 && BestReplyStep,
    hasFairCoin && ConwayStep,
    hasFairCoin && length >= 3 && NoBestPickStep,
    hasFairCoin && cardPicks(pair) && LongGamesStep,
  ].filter((step) => typeof step === 'function');
  return (
    <>
      {steps.map((Step, index) => (
        <Step key={Step} pair={pair} number={index + 1} />
      ))}
    </>
  );
}
