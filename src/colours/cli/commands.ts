import { createCommand, csvOption } from '../../shared/cli/command.ts';

const PICK = 'your colours';
const SCORING = 'tricks (the default) or cards';

const play = createCommand('play', 'Play the colour game and print its transcript.', [
  'play RBR',
  'play red black red --seed hello --computer best',
])
  .argument('[pick...]', `${PICK}, unless the deck is a transcript that has them`)
  .option('--seed <seed>', 'deal from this seed, and not a fresh one')
  .option('--computer <pick>', 'random (the default), best or a sequence')
  .option('--scoring <scoring>', SCORING)
  .option('--deck <file>', 'deal this deck or transcript; - is standard input')
  .option('--json', 'print JSON')
  .action(async (pick, flags) => (await import('./play.ts')).play(pick, flags));

const replay = createCommand('replay', 'Print the colour game in a permalink, with no network.', [
  'replay /g/1/RBR-BRB/tricks/s-hello/1a64797d',
])
  .argument('<link>', 'a colour game’s permalink')
  .option('--json', 'print JSON')
  .action(async (link, { json }) => (await import('./replay.ts')).replay(link, json));

const simulate = createCommand('simulate', 'Play many games, as the odds page’s experiment does.', [
  'simulate RBR --games 1000',
  'simulate HTH --seed class --csv',
])
  .argument('<pick...>', PICK)
  .option('--games <n>', 'how many to play, up to a billion', '10000')
  .option('--seed <seed>', 'deal from this seed, and not a fresh one')
  .option('--computer <pick>', 'best (the default) or a sequence')
  .option('--scoring <scoring>', SCORING)
  .option('--json', 'print JSON')
  .addOption(csvOption())
  .action(async (pick, flags) => (await import('./simulate.ts')).simulate(pick, flags));

const odds = createCommand('odds', 'Print the exact odds of each reply to a pick.', [
  'odds RBR',
  'odds --length 4 --source coins --size 100 --csv',
])
  .argument('[pick...]', `${PICK}, or H and T; without it, every pick against its best reply`)
  .option('--computer <pick>', 'only this reply: best or a sequence')
  .option('--length <n>', 'the colours in a pick: 3 (the default), 4 or 5')
  .option('--scoring <scoring>', SCORING)
  .option('--source <source>', 'pack (the default) or coins')
  .option('--size <n>', 'the cards or tosses in a game, from 6 to 208 (default: 52)')
  .option('--json', 'print JSON')
  .addOption(csvOption())
  .action(async (pick, flags) => (await import('./odds.ts')).printOdds(pick, flags));

const race = createCommand('race', 'Print the exact odds that one run of tosses beats another.', [
  'race HH TH',
  'race HHT --heads 2/3 --json',
])
  .argument('<run>', 'your run of 1 to 6 tosses')
  .argument('[reply]', 'a run of any length, or best (the default) of the same length')
  .option('--computer <reply>', 'another way to give the reply')
  .option('--heads <chance>', 'from 1/100 to 99/100, as 0.6, 2/3 or 60% (default: 1/2)')
  .option('--json', 'print JSON')
  .action(async (run, reply, flags) => (await import('./race.ts')).printRace(run, reply, flags));

export const COLOUR_COMMANDS = [play, replay, simulate, odds, race];
