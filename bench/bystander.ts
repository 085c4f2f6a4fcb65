import { allSequences } from '../src/colours/sequence.ts';
import { at, range } from '../src/util/lists.ts';
import { DATABASES, type Home, openHome } from './homes.ts';
import { compare, type Figure, timed } from './measure.ts';
import { fetchText, startSite } from './servers.ts';

const BURST = 30;

/** Plays both games, request after request, and gives the longest that any took. */
async function playWhile(isBusy: () => boolean, origin: string): Promise<number> {
  const waits: number[] = [];
  const send = async (path: string, body: object): Promise<string> => {
    const start = performance.now();
    const text = await fetchText(origin + path, body);
    waits.push(performance.now() - start);
    return text;
  };
  do {
    await send('/api/play', { user: 'RBRBB', computer: 'best', scoring: 'cards' });
    const { id, hand } = JSON.parse(await send('/api/cheat/games', { level: 'hard' }));
    await send(`/api/cheat/games/${id}/moves`, {
      step: 0,
      type: 'play',
      rank: 'A',
      cards: hand[0],
    });
  } while (isBusy());
  return Math.max(...waits);
}

async function pictureLink(origin: string): Promise<string> {
  return `${JSON.parse(await fetchText(`${origin}/api/play?user=RBR`)).permalink}.png`;
}

/** On a new server each time, so that no count is remembered. */
async function longestWait(home: Home): Promise<number> {
  await using site = await startSite(home);
  await playWhile(() => false, site.origin);
  const pictures = await Promise.all(range(BURST).map(() => pictureLink(site.origin)));
  const odds = range(BURST).map(
    (n) => `${site.origin}/api/odds?user=${at(allSequences(5), n)}&scoring=cards`,
  );
  let isBusy = true;
  const burst = Promise.all([...pictures, ...odds].map((url) => fetchText(url))).finally(() => {
    isBusy = false;
  });
  return (await Promise.all([playWhile(() => isBusy, site.origin), burst]))[0];
}

export async function* bystander(): AsyncGenerator<Figure> {
  for (const kind of DATABASES) {
    await using home = await openHome(kind);
    await using quiet = await startSite(home);
    const link = await pictureLink(quiet.origin);
    const twoPictures = timed(() => fetchText(link).then(() => fetchText(link)));
    yield {
      name: `Longest wait for a game, during 30 pictures and 30 five-colour odds, ${kind}`,
      baselineName: 'two pictures',
      unit: 'ms',
      atMost: 1,
      ...(await compare(7, () => longestWait(home), twoPictures)),
    };
  }
}
