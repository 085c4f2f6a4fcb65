import { hasCards } from '../../colours/reading/pack.ts';
import { parsePrintout } from '../../colours/reading/printout.ts';
import { at } from '../../shared/lists.ts';
import { listOf } from '../../shared/words.ts';
import { type Conversation, type Dialogue, playDialogue, screenText } from './dialogue.ts';
import { spellingsFor } from './pick-spellings.ts';
import type { Program } from './programs.ts';
import type { InputFormat } from './results.ts';
import type { FormatSearch } from './search.ts';
import { ProgramSession } from './session.ts';
import { PICKS, type Trial } from './trial.ts';
import type { Workspace } from './workspace.ts';

// Finds by trial and error what input a program wants, without having to understand its prompts.

/** Answers to try before the pick: a name that the reader knows, a menu's item, Enter or a yes. */
const ANSWERS = ['Player', '1', '', 'y', 'p', 'a', 's', 'play', 'start'];
const ANY_ANSWER = new RegExp(`\\b(${ANSWERS.filter(Boolean).join('|')})\\b`, 'gi');
const LONGEST_LEAD_IN = 5;
const MOST_LEAD_INS = 10;
/** Answers to try after the pick, if Enter does not work. */
const FILLERS = [null, 'y', '1', 'n'];
/** "Yes", in several languages, or the first item of a menu. */
const YESES = ['y', '1', 'yes', 's', 'o', 'j'];

/** Tries dialogues until the search is over, and gives the best one's trial. */
export async function findDialogue(
  workspace: Workspace,
  program: Program,
  search: FormatSearch,
): Promise<Trial> {
  const spellings = spellingsFor(workspace.sources.map(({ text }) => text).join());
  const dialogues = new Map<Trial, Dialogue>();
  async function attempt(dialogue: Dialogue): Promise<void> {
    if (!search.isOver)
      dialogues.set(await search.attempt(dialogueFormat(workspace, program, dialogue)), dialogue);
  }

  async function explore(isTerminal: boolean): Promise<void> {
    for await (const start of startsOf(workspace, program, isTerminal, search)) {
      for (const spelling of start.asks ? spellings : spellings.slice(0, 1))
        await attempt({ ...start, spelling, filler: '' });
      if (search.isOver) return;
    }
    const unfinished = search
      .likeliestFirst(dialogues.keys())
      .filter(({ runs }) => runs[0]?.input === 'more');
    const retries = unfinished.flatMap((trial) =>
      FILLERS.map((filler) => ({ ...(dialogues.get(trial) as Dialogue), filler })),
    );
    for (const retry of retries.filter((it) => it.isTerminal === isTerminal)) await attempt(retry);
  }

  await explore(false);
  if (!search.hasGame) {
    search.renew();
    await explore(true);
  }
  const dialogue = dialogues.get(search.best) as Dialogue;
  const again =
    search.hasGame && (await search.queue(() => findAgain(workspace, program, dialogue)));
  return again
    ? { runs: [], format: dialogueFormat(workspace, program, { ...dialogue, again }) }
    : search.best;
}

type DialogueStart = Pick<Dialogue, 'isTerminal' | 'leadIn' | 'opening'> & {
  readonly asks: boolean;
};

/** Yields each different question that a few answers lead to. Any of them may ask for the pick. */
async function* startsOf(
  workspace: Workspace,
  program: Program,
  isTerminal: boolean,
  search: FormatSearch,
): AsyncGenerator<DialogueStart> {
  const seen = new Set<string>();
  const leadIns: string[][] = [[]];
  for (const leadIn of leadIns) {
    const session = await search.queue(async () => {
      const started = await ProgramSession.start(workspace, program, isTerminal);
      await started.type(leadIn);
      await started.stop();
      return started;
    });
    const opening = screenText(session.turns);
    // A greeting differs by the name in it, and is still the same question.
    const question = session.last.output.replace(ANY_ANSWER, '');
    const isNew = session.isWaiting && !seen.has(question) && !hasCards(parsePrintout(opening));
    if (!isNew && leadIn.length > 0) continue;
    yield { isTerminal, leadIn, opening, asks: session.isWaiting };
    if (!session.isWaiting || seen.add(question).size === MOST_LEAD_INS) return;
    if (leadIn.length < LONGEST_LEAD_IN)
      leadIns.push(...ANSWERS.map((answer) => [...leadIn, answer]));
  }
}

/** Finds how to get a second game, by trying each kind of yes at the last two questions. */
async function findAgain(
  workspace: Workspace,
  program: Program,
  dialogue: Dialogue,
): Promise<Dialogue['again']> {
  const play = (each: Dialogue): Promise<Conversation> =>
    playDialogue(workspace, program, each, at(PICKS, 0));
  const { prompts, second, text } = await play(dialogue);
  if (second) return undefined;
  const cards = parsePrintout(text).cards.length;
  for (const prompt of prompts.slice(-2).reverse()) {
    for (const answer of new Set([...YESES, ...dialogue.leadIn])) {
      const tried = await play({ ...dialogue, again: { prompt, answer } });
      // A question in the middle of a game is no offer of another.
      if (parsePrintout(tried.text).cards.length < 0.75 * cards) break;
      if (tried.second) return { prompt, answer };
    }
  }
  return undefined;
}

function dialogueFormat(workspace: Workspace, program: Program, dialogue: Dialogue): InputFormat {
  const { leadIn, spelling, filler, isTerminal } = dialogue;
  const show = (line: string): string => (line ? `"${line}"` : 'Enter');
  const lines = listOf([...leadIn, ...spelling(at(PICKS, 0))].map(show), 'and');
  const rest = filler ? `, and then ${show(filler)} to all else` : '';
  return {
    name: `${program.name}${isTerminal ? ' on a terminal' : ''}, with input such as ${lines}${rest}`,
    isGuess: true,
    play: (pick) => playDialogue(workspace, program, dialogue, pick),
  };
}
