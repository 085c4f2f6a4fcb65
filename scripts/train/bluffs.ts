import { pick, type Stream } from '../../src/cards/stream.ts';
import { LEVELS, type Level } from '../../src/cheat/levels.ts';
import { easy, normal } from '../../src/cheat/players/baselines.ts';
import { FEATURE_NAMES, situationFeatures } from '../../src/cheat/players/expert/features.ts';
import type { SavedNetwork } from '../../src/cheat/players/expert/network.ts';
import { happens, type Policy } from '../../src/cheat/players/expert/policy.ts';
import { SeatPosition } from '../../src/cheat/players/expert/position.ts';
import { hard } from '../../src/cheat/players/hard.ts';
import type { Player } from '../../src/cheat/players/player.ts';
import {
  JUDGE_INPUTS,
  lieFeatures,
  type PlayerType,
  type PlayerTypes,
} from '../../src/cheat/review/features.ts';
import { isCheat } from '../../src/cheat/rules.ts';
import { at, range } from '../../src/shared/lists.ts';
import { type AgentFactory, notebookFor, practise, seatPlayer, seatPolicy } from './arena.ts';
import { rateAt } from './course.ts';
import { randomRules, seatRival } from './league.ts';
import { NetworkTrainer } from './network-trainer.ts';
import { randomTactic, wildPlay } from './tactics.ts';

// Trains the chance that a claim is a lie, with one network for each type of player.

const GAMES = 8000;
/** `hard` is listed twice, because it bluffs the most and its games are the shortest. */
const ROTA: readonly Level[] = [...LEVELS, 'hard'];
const UNITS = 24;
const PASSES = 6;
const CLAIMS_A_STEP = 100;
/** The share of claims kept. All are kept that involve a person, since reviews are for people. */
const KEPT = { person: 1, computer: 0.15 } as const;
/** How often a simulated person plays as the expert, and how often another seat is a person too. */
const SHARE = { strong: 0.1, friends: 0.06 } as const;

/** There are a million examples, so their features are stored as 32-bit floats. */
interface BluffExample {
  readonly features: Float32Array;
  readonly wasLie: boolean;
}
type BluffExamples = Record<PlayerType, BluffExample[]>;

export function trainBluffs(
  expert: Policy,
  games: Stream,
  fitting: Stream,
): Record<string, SavedNetwork> {
  const examples = Object.entries(collect(expert, games));
  return Object.fromEntries(
    examples.map(([playerType, examplesOfType]) => [playerType, fit(examplesOfType, fitting)]),
  );
}

function collect(expert: Policy, randomBelow: Stream): BluffExamples {
  const examples: BluffExamples = { easy: [], normal: [], hard: [], expert: [], person: [] };
  for (let game = 0; game < GAMES; game++) {
    const rules = randomRules(['two-left'], randomBelow);
    const level = at(ROTA, game % ROTA.length);
    const host = randomBelow(rules.seats);
    const playerTypes = range(rules.seats).map((seat) =>
      seat === host || happens(SHARE.friends, randomBelow) ? 'person' : level,
    );
    const factories = playerTypes
      .map((it) =>
        it === 'person' ? seatPerson(expert, randomBelow) : seatRival(it, expert, randomBelow),
      )
      .map((agentFactory) => withSampling(agentFactory, playerTypes, examples, randomBelow));
    practise(rules, factories, randomBelow);
  }
  return examples;
}

/** Simulates a person, by combining one player's way of playing with another's way of calling. */
function seatPerson(expert: Policy, randomBelow: Stream): AgentFactory {
  if (happens(SHARE.strong, randomBelow)) return seatPolicy(expert, randomBelow);
  const tactic = randomTactic(randomBelow);
  const careless: Player = {
    play: ({ ranks, hand }, draw) => wildPlay(ranks, hand, draw),
    calls: () => false,
  };
  const { play } = pick(
    [tactic, tactic, tactic, normal, normal, easy, hard, careless],
    randomBelow,
  );
  const { calls } = pick(
    [tactic, tactic, tactic, tactic, normal, easy, hard, careless, careless],
    randomBelow,
  );
  return seatPlayer({ play, calls }, randomBelow);
}

/** Wraps a seat so that it adds to the examples some of the claims that it cannot disprove. */
function withSampling(
  agentFactory: AgentFactory,
  playerTypes: PlayerTypes,
  examples: BluffExamples,
  randomBelow: Stream,
): AgentFactory {
  return (start, seat) => {
    const agent = agentFactory(start, seat);
    const notes = notebookFor(start, seat);
    return {
      play: agent.play,
      calls(state, claim) {
        const playerType = at(playerTypes, claim.seat);
        const share = [playerType, playerTypes[seat]].includes('person')
          ? KEPT.person
          : KEPT.computer;
        if (state.open && !notes.isProvedFalse(claim) && happens(share, randomBelow)) {
          const position = new SeatPosition(notes);
          const features = [...situationFeatures(position), ...lieFeatures(position, claim)];
          examples[playerType].push({
            features: new Float32Array(features),
            wasLie: isCheat(state.open),
          });
        }
        return agent.calls(state, claim);
      },
      see(turn) {
        agent.see(turn);
        notes.note(turn);
      },
    };
  };
}

function fit(examples: readonly BluffExample[], randomBelow: Stream): SavedNetwork {
  const usualChance = examples.filter((example) => example.wasLie).length / examples.length;
  const shape = { inputs: JUDGE_INPUTS.bluff, units: UNITS, usualChance };
  const trainer = new NetworkTrainer(shape, randomBelow);
  const draws = PASSES * examples.length;
  for (let draw = 1; draw <= draws; draw++) {
    const { features, wasLie } = pick(examples, randomBelow);
    const inputs = Array.from(features);
    const { length } = FEATURE_NAMES.situation;
    trainer.addExample(inputs.slice(0, length), inputs.slice(length), wasLie);
    if (draw % CLAIMS_A_STEP === 0) trainer.step(rateAt(draw / draws));
  }
  return trainer.save();
}
