import { hasCards } from '../../colours/reading/pack.ts';
import { parsePrintout } from '../../colours/reading/printout.ts';
import { type Sequence, swapColours } from '../../colours/sequence.ts';
import type { ProgramTurn } from './driver/protocol.ts';
import type { PickSpelling } from './pick-spellings.ts';
import type { Program } from './programs.ts';
import { decodeOutput, failureOf, type RunResult } from './results.ts';
import { ProgramSession } from './session.ts';
import type { Workspace } from './workspace.ts';

// Talks to a program as a person would: one line at a time, and only when it asks.

export interface Dialogue {
  readonly isTerminal: boolean;
  /** What is typed before the pick, such as a name or a menu's number. */
  readonly leadIn: readonly string[];
  /** What the program has printed when it first asks for the pick. */
  readonly opening: string;
  readonly spelling: PickSpelling;
  /** The answer to every question after the pick. `null` ends the input. */
  readonly filler: string | null;
  /** The question that offers another game, and the answer that takes it. */
  readonly again?: { readonly prompt: string; readonly answer: string };
}

export interface Conversation extends RunResult {
  /** The different questions that followed the pick, with the latest last. */
  readonly prompts: readonly string[];
}

/** Enough for two presses of Enter at every card. */
const MOST_FILLERS = 150;
/** A program that repeats a cycle of outputs for this many turns wants an answer that we lack. */
const CYCLE = { turns: 30, lengths: [1, 2, 3] };

/** A turn's prompt: its last line that has a word, with any numbers blanked. */
function promptOf({ output }: ProgramTurn): string {
  return (output.split('\n').findLast((line) => /[a-z\x80-\xFF]/i.test(line)) ?? '')
    .replace(/\d+/g, '#')
    .trim();
}

/** The output as a person would see it, with a line end wherever they pressed Enter. */
export const screenText = (turns: readonly ProgramTurn[]): string =>
  decodeOutput(turns.map(({ output }) => output).join('\n'));

/** Plays one game, and a second if the program offers one. */
export async function playDialogue(
  workspace: Workspace,
  program: Program,
  dialogue: Dialogue,
  pick: Sequence,
): Promise<Conversation> {
  const session = await ProgramSession.start(workspace, program, dialogue.isTerminal);
  await session.type(dialogue.leadIn);
  const openingPrompts = session.turns.map(promptOf);
  // If the pick is an argument of the command, the program never asks for it.
  const pickPrompt = dialogue.spelling(pick).length > 0 ? promptOf(session.last) : '';
  const isOver = (): boolean =>
    [pickPrompt || undefined, dialogue.again?.prompt].includes(promptOf(session.last));

  /** Types the pick and plays to the end of a game, whose text starts at the turn `from`. */
  async function play(
    from: number,
    given: Sequence,
    lines: readonly string[],
  ): Promise<Conversation> {
    await session.type(lines);
    const picked = session.turns.length;
    const end = await answerUntilOver(session, dialogue.filler, isOver);
    const prompts = session.turns
      .slice(picked - 1)
      .filter(({ state }) => state === 'waiting')
      .map(promptOf);
    const turns = session.turns.slice(from, end);
    const failure = failureOf(session.last, workspace.seconds, workspace.sandbox.folder);
    const input =
      session.turns.length === 1 ? 'none' : session.turns.length > picked ? 'more' : 'pick';
    // A failure on our first answer to a new question may mean only that we answered it wrongly.
    const isOurs = input === 'more' && prompts.indexOf(prompts.at(-1) ?? '') === prompts.length - 1;
    const wasOver = !!failure && isOurs && hasCards(parsePrintout(screenText(turns.slice(0, -1))));
    return {
      given,
      text: withoutOpening(screenText(wasOver ? turns.slice(0, -1) : turns), dialogue.opening),
      failure: wasOver ? undefined : failure,
      errors: session.last.errors ?? '',
      input,
      prompts: [...new Set(prompts.toReversed())].reverse(),
    };
  }

  /** Takes up the offer, and answers whichever of the opening's questions come again. */
  async function playAgain(): Promise<RunResult | undefined> {
    const { again, leadIn, spelling } = dialogue;
    const from = session.turns.length;
    if (again?.prompt === promptOf(session.last)) await session.type([again.answer]);
    const place = openingPrompts.indexOf(promptOf(session.last));
    if (place >= 0 && promptOf(session.last) !== pickPrompt)
      await session.type(leadIn.slice(place));
    if (session.isWaiting && promptOf(session.last) === pickPrompt)
      return play(session.turns.length, swapColours(pick), spelling(swapColours(pick)));
    // It may keep the pick, and deal at once.
    const second = await play(from, pick, []);
    return hasCards(parsePrintout(second.text)) ? second : undefined;
  }

  // A fixed opening is left out of the game's text, since its examples could be read as picks.
  const isUsual = session.isWaiting && screenText(session.turns) === dialogue.opening;
  const first = await play(isUsual ? session.turns.length : 0, pick, dialogue.spelling(pick));
  const isOffered = session.isWaiting && isOver() && hasCards(parsePrintout(first.text));
  const second = isOffered ? await playAgain() : undefined;
  await session.stop();
  return { ...first, second };
}

/** Answers until the game is over. Resolves with the number of turns that are worth reading. */
async function answerUntilOver(
  session: ProgramSession,
  filler: string | null,
  isOver: () => boolean,
): Promise<number> {
  for (let count = 0; count < MOST_FILLERS && session.isWaiting && !isOver(); count++) {
    await session.type([filler]);
    const latest = session.turns.slice(-CYCLE.turns).map(({ output }) => output);
    const repeatsEvery = (length: number): boolean =>
      latest.slice(length).every((output, index) => output === latest[index]);
    if (latest.length === CYCLE.turns && CYCLE.lengths.some(repeatsEvery))
      return session.turns.length - CYCLE.turns;
  }
  return session.turns.length;
}

/** Drops the menu or the banner that a program prints again when a game is over. */
function withoutOpening(text: string, opening: string): string {
  const usual = new Set(opening.split('\n').map((row) => row.trim()));
  const rows = text.split('\n');
  const end = rows.findLastIndex((row) => row.trim() && !usual.has(row.trim()));
  return end < 0 ? text : rows.slice(0, end + 1).join('\n');
}
