import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SEED_LIMIT } from '../../../cards/seed.ts';
import { useDraft } from '../../../shared/ui/drafts.ts';
import { hydrateIsland } from '../../../shared/ui/island.tsx';
import { TextField } from '../../../shared/ui/text-field.tsx';
import { type DatabaseState, useDatabase } from '../../../shared/ui/use-database.ts';
import { useStored } from '../../../shared/ui/use-stored.ts';
import { capitalise } from '../../../shared/words.ts';
import { isStandard, RULES_V1 } from '../../house-rules.ts';
import { LEVELS, type Level, levelsFor, NAMES } from '../../levels.ts';
import { DailyPanel } from '../daily/daily-panel.tsx';
import { Portrait } from '../face.tsx';
import { TakeRecord } from '../record/take-record.tsx';
import { GameChoice } from '../rules/game-choice.tsx';
import { NO_EXPERT, termsFor } from '../rules/game-terms.ts';
import { linkedChoices, linkWith, USUAL_CHOICES } from '../rules/links.ts';
import { RuleSwitches } from '../rules/switches.tsx';
import { EXPERTS_GANG_UP, houseRulesOf } from '../wording.ts';
import type { SoloTerms } from './links.ts';
import { recordAt } from './record.ts';
import { SavedList } from './saved-list.tsx';
import { mayRank, StartProblem, useStart } from './start.tsx';

const BLURBS: Readonly<Record<Level, string>> = {
  easy: 'They are here for the biscuits. They lie only when stuck, and call on a whim.',
  normal: 'They count their own cards, and never let a last play go unchecked.',
  hard: 'They remember every card turned up, bluff for fun, and learn your habits.',
  expert: `They taught themselves, and know the odds. ${EXPERTS_GANG_UP}`,
};

export function CheatMenu(): VNode {
  const [choices, change] = useDraft('cheat-menu', USUAL_CHOICES, linkedChoices);
  const terms = termsFor(choices);
  return (
    <>
      <header class="stack">
        <h1>Cheat</h1>
        <p class="lead">
          Lie if you dare, call “Cheat!” if you doubt, and be the first with an empty hand.
        </p>
        <div class="row spread">
          <a class="button" href="/cheat/friends">
            Play with friends
          </a>
          <p>
            <a href={linkWith('/cheat/instructions', terms, choices)}>Instructions</a> ·{' '}
            <a href="/cheat/scores">High scores</a>
          </p>
        </div>
        <noscript>
          <p class="problem">Playing Cheat needs JavaScript.</p>
        </noscript>
      </header>
      <DailyPanel />
      <div class="stack scripted">
        <NewGame terms={terms} change={change} />
        <SavedList />
        <TakeRecord />
      </div>
    </>
  );
}

interface Props {
  readonly terms: Required<SoloTerms>;
  change(changed: Partial<Required<SoloTerms>>): void;
}

function NewGame({ terms, change }: Props): VNode {
  const [isOpen, setOpen] = useState<boolean>();
  const database = useDatabase();
  const starting = useStart(terms, () => database === undefined || database === 'present');
  const changes = [
    ...houseRulesOf({ ...terms, claims: RULES_V1.claims }),
    ...(terms.seed.trim() ? ['a chosen seed'] : []),
  ];

  function submit(event: Event): void {
    event.preventDefault();
    starting.start();
  }

  return (
    <form class="panel stack" onSubmit={submit}>
      <fieldset class="stack levels">
        <legend>Choose your company</legend>
        {LEVELS.map((level) => (
          <LevelChoice key={level} level={level} terms={terms} change={change} />
        ))}
      </fieldset>
      {/* The Start button floats only within this part, so it never covers a level. */}
      <div class="stack">
        <p class="hint company" role="status">
          {BLURBS[terms.level]}
        </p>
        <GameChoice rules={terms} mode="alone" onChange={change} />
        <details
          open={isOpen ?? changes.length > 0}
          onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
        >
          <summary>
            {changes.length > 0 ? capitalise(changes.join(', ')) : 'Players, packs and seed'}
          </summary>
          <div class="stack">
            <RuleSwitches rules={terms} onChange={change} />
            <TextField
              name="seed"
              label="Seed (optional)"
              hint={`Up to ${SEED_LIMIT} characters, for practice or a friend’s deal.`}
              value={terms.seed}
              invalid={starting.problem?.field === 'seed'}
              onInput={(seed) => change({ seed })}
            />
          </div>
        </details>
        <p class="hint" role="status">
          {describeScoring(terms, database)}
        </p>
        <StartProblem {...starting} />
        <button type="submit" class="primary big start">
          Start the game
        </button>
      </div>
    </form>
  );
}

function describeScoring(terms: SoloTerms, database: DatabaseState | undefined): string {
  if (database === 'absent') return 'No high score: this site keeps none.';
  if (!isStandard(terms)) return 'No high score with house rules.';
  if (!mayRank(terms)) return 'No high score with a chosen seed.';
  if (database === 'unreachable') return 'No high score: the server cannot be reached.';
  return database
    ? 'A win can earn a high score.'
    : 'Checking whether a win can earn a high score…';
}

function LevelChoice({ level, terms, change }: Props & { readonly level: Level }): VNode {
  const record = useStored(() => recordAt(level));
  const isChosen = level === terms.level;
  const canPlay = levelsFor(terms).includes(level);
  const tally = record?.played ? `Won ${record.won} of ${record.played}` : 'No games yet';
  return (
    <label>
      <input
        type="radio"
        name="level"
        value={level}
        checked={isChosen}
        disabled={!canPlay}
        onChange={() => change({ level })}
      />
      <span class="level">
        <span>
          <b>{capitalise(level)}</b> <small>{canPlay ? tally : NO_EXPERT}</small>
        </span>
        <span class="faces">
          {NAMES[level].slice(1, canPlay ? terms.seats : 1).map((name) => (
            <Portrait
              key={name}
              player={{ name, human: false }}
              mood={isChosen ? 'glad' : 'calm'}
            />
          ))}
        </span>
      </span>
    </label>
  );
}

hydrateIsland('cheat-menu', CheatMenu);
