import { existsSync } from 'node:fs';
import { dataDirFrom, startLocalBlobs } from '../server/local-blobs.ts';
import { loadScore, setHidden } from '../store/scores.ts';
import { LOCAL_CONTEXT, openShelves, type Shelves, StorageFailure } from '../store/shelf.ts';
import { BadInput } from '../util/bad-input.ts';
import { quote } from '../util/words.ts';
import { readArguments } from './arguments.ts';

/** An operator can wait longer than a player. */
const PATIENCE_MS = 30_000;

export async function run(args: readonly string[]): Promise<void> {
  const { words, values, flags } = readArguments(args, ['data-dir', 'site', 'context'], ['undo']);
  const address = /(?:^|\/cheat\/replay\/)([0-9a-f]{32})\b/.exec(words.join(' '))?.[1];
  if (!address || words.length > 1)
    throw new BadInput('Give one score’s replay link, as in "same-deal hide-score LINK".');
  const hidden = !flags.has('undo');
  if (values.site)
    return mark(netlifyShelves(values.site, values.context ?? 'production'), address, hidden);

  const directory = dataDirFrom(values['data-dir']);
  if (!existsSync(directory)) {
    throw new BadInput(
      `There are no saved games in ${directory}. Name the folder with --data-dir, or a Netlify site with --site.`,
    );
  }
  const blobs = await startLocalBlobs(directory);
  return mark(openShelves(LOCAL_CONTEXT, {}, PATIENCE_MS), address, hidden).finally(blobs.close);
}

function netlifyShelves(siteID: string, context: string): Shelves {
  const { NETLIFY_AUTH_TOKEN: token, NETLIFY_API_URL: apiURL } = process.env;
  if (!token)
    throw new BadInput('--site needs a Netlify personal access token in NETLIFY_AUTH_TOKEN.');
  return openShelves(context, { siteID, token, ...(apiURL && { apiURL }) }, PATIENCE_MS);
}

async function mark({ games, scores }: Shelves, address: string, hidden: boolean): Promise<void> {
  try {
    const score = await loadScore(games, address);
    if (!score)
      throw new BadInput(`The game ${address} has no score in this storage. Check the link.`);
    await setHidden(scores, score, hidden);
    console.log(`${hidden ? 'Hid' : 'Restored'} the ${score.level} score of ${quote(score.name)}.`);
  } catch (error) {
    if (!(error instanceof StorageFailure)) throw error;
    throw new BadInput(
      `Storage refused or did not answer (${error.summary}). Check the site and token, and try again.`,
    );
  }
}
