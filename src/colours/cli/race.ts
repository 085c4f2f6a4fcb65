import { BadInput } from '../../shared/bad-input.ts';
import { ifGiven } from '../../shared/cli/command.ts';
import { printJson } from '../../shared/cli/output.ts';
import { formatPercent } from '../../shared/figures.ts';
import { quote } from '../../shared/words.ts';
import { FACES, type Faces, facesIn, formatLetters } from '../faces.ts';
import { SIDES } from '../match-up.ts';
import { parseChance } from '../odds/coin.ts';
import { decimalOf, type Fraction, formatFraction } from '../odds/fraction.ts';
import { parseReply, type Race, raceFrom, raceOdds, waitAlone } from '../odds/race.ts';
import { reportRace, toRace } from '../odds/race-report.ts';
import { parseRun } from '../sequence.ts';

interface RaceFlags {
  readonly computer?: string;
  readonly heads?: string;
  readonly json?: boolean;
}

export function printRace(run: string, reply: string | undefined, flags: RaceFlags): void {
  if (reply && flags.computer) {
    throw new BadInput(
      `The reply is given twice, as ${quote(reply)} and by --computer. Write each run as one word, as in HH.`,
    );
  }
  const faces = facesIn(run);
  const options = {
    user: parseRun(run),
    computer: ifGiven(reply ?? flags.computer, parseReply),
    heads: ifGiven(flags.heads, parseChance),
  };
  const race = toRace(options, faces);
  if (flags.json) printJson(reportRace(race));
  else console.log(describeRace(race, faces).join('\n'));
}

function describeRace(race: Race, faces: Faces): string[] {
  const { user, computer, heads } = race;
  const odds = raceOdds(race);
  const letters = (run: string): string => formatLetters(run, faces);
  return [
    `${letters(user)} against ${letters(computer)}, where ${FACES[faces].R.word} has a chance of ${formatFraction(heads)}`,
    ...SIDES.map(
      (side) =>
        `${letters(race[side])} comes first: ${formatFraction(odds[side])} (${formatPercent(decimalOf(odds[side]), 2)})`,
    ),
    `Mean tosses in a race: ${formatMean(raceFrom(race, '').tosses)}`,
    ...SIDES.map(
      (side) =>
        `Mean wait for ${letters(race[side])} alone: ${formatMean(waitAlone(race[side], heads))}`,
    ),
  ];
}

/** Gives `3`, or `90/7 (12.86)`. */
function formatMean(mean: Fraction): string {
  return formatFraction(mean) + (mean[1] === 1n ? '' : ` (${decimalOf(mean).toFixed(2)})`);
}
