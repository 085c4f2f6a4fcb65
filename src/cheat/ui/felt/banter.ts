import { at } from '../../../shared/lists.ts';
import { capitalise } from '../../../shared/words.ts';
import type { Seat } from '../../rules.ts';
import type { FeltScene } from '../../scene.ts';
import type { SeenTurn } from '../../schemas.ts';
import { nameClaim } from '../../words.ts';
import { avatarOf, type PlayerIdentity } from '../avatars.ts';
import type { Mood } from '../face.tsx';

// Speech and expressions depend only on the public scene, so they cannot give a bluff away.

export interface Speech {
  readonly seat: Seat;
  readonly words: string;
  readonly isShout?: boolean;
}

/** A player complains more about picking up this many cards. */
const BIG_PILE = 10;

/** `%` stands for the claim. The plain line is repeated, so that the jokes come up less often. */
const LINES = {
  claim: [
    '%.',
    '%, naturally.',
    '%. Honest.',
    '%.',
    'Just %.',
    '%, I believe.',
    '%.',
    '%. Trust me.',
    'Let’s say %.',
    '%, if you please.',
    '%.',
    'Oh look, %.',
    '%. Would I lie?',
  ],
  skip: ['Skip.', 'Not me.', 'Skip.', 'I’ll sit this one out.', 'No, thanks.'],
  lastClaim: ['%, and I’m out!', '%. That’s my lot.', 'And finally, %.'],
  caught: [
    'Worth a try.',
    'How did that get there?',
    'Ah.',
    'I can explain.',
    'Slip of the tongue.',
    'You saw nothing.',
    'Close enough?',
  ],
  cleared: [
    'Told you.',
    'Read them and weep.',
    'I’m hurt, frankly.',
    'As I said.',
    'All yours.',
    'Such little faith.',
    'Apology accepted.',
  ],
  smallPile: ['I wanted those.', 'Could be worse.', 'Hmph.', 'Noted.', 'Fine. Fine!'],
  bigPile: [
    'All of them?',
    'I need bigger hands.',
    'Oh, come on.',
    'This is a collection now.',
    'All part of the plan.',
  ],
  out: ['And that’s me!', 'Lovely game.', 'Do carry on.', 'Nothing to it.', 'Ta-da!'],
} as const;

/** Returns who speaks at a beat, and what they say. A human only ever says their move. */
export function speechOf(scene: FeltScene, players: readonly PlayerIdentity[]): Speech | undefined {
  const { stage, play, caller, turn } = scene;
  if (!play) return undefined;
  if (stage === 'called' && caller !== null) {
    const words = turn % 3 === 0 ? avatarOf(at(players, caller)).cry : 'Cheat!';
    return { seat: caller, words, isShout: true };
  }
  if (play.count === 0) {
    const { seat } = play;
    return { seat, words: at(players, seat).human ? 'Skip.' : lineFor(turn, LINES.skip) };
  }
  const [seat, lines] = cueOf(scene, play);
  const humanLines = stage === 'laid' ? ['%.'] : [];
  const choices = at(players, seat).human ? humanLines : lines;
  if (choices.length === 0) return undefined;
  const words = lineFor(turn, choices).replace('%', nameClaim(play.rank, play.count));
  return { seat, words: capitalise(words) };
}

/** No list's length is a multiple of 11, so this visits every line before repeating one. */
function lineFor(turn: number, lines: readonly string[]): string {
  return at(lines, (turn * 11) % lines.length);
}

function cueOf(
  { stage, seats }: FeltScene,
  play: SeenTurn,
): [speaker: Seat, lines: readonly string[]] {
  const { seat, call, place } = play;
  if (stage === 'laid') return [seat, at(seats, seat).cards === 0 ? LINES.lastClaim : LINES.claim];
  if (place) return [seat, LINES.out];
  if (!call) return [seat, []];
  if (stage === 'shown') return [seat, call.cheat ? LINES.caught : LINES.cleared];
  return [call.taker, call.pile >= BIG_PILE ? LINES.bigPile : LINES.smallPile];
}

export function moodOf(scene: FeltScene, seat: Seat): Mood {
  const { play, caller, stage, active, seats } = scene;
  if (at(seats, seat).place) return 'glad';
  if (play?.call?.taker === seat) return stage === 'shown' ? 'startled' : 'glum';
  if (play?.call && (seat === play.seat || seat === caller)) return 'glad';
  if (stage === 'called') return seat === caller ? 'shouting' : 'startled';
  if (stage === 'laid' && play) return listeningMood(scene, play, seat);
  return seat === active ? 'thinking' : 'calm';
}

function listeningMood({ seats }: FeltScene, play: SeenTurn, seat: Seat): Mood {
  if (seat === play.seat) return 'speaking';
  return play.count > 2 || at(seats, play.seat).cards === 0 ? 'wary' : 'calm';
}
