import { parsePermalink } from '../src/colours/links/permalink.ts';
import { countDecks } from '../src/colours/odds/count-decks.ts';
import { compare, type Figure, timed } from './measure.ts';

// The built function, because Node cannot run the pages' JSX from source.
const FUNCTION = new URL('../build/functions/pages.mjs', import.meta.url).href;

const GAMES = {
  'three colours, by tricks': '/g/1/RBR-BRB/tricks/s-hello/1a64797d',
  'five colours, by cards': '/g/1/RBRBB-BRRRB/cards/s-hello/a6666c72',
};

export async function* pages(): AsyncGenerator<Figure> {
  const { default: handle }: { default(request: Request): Promise<Response> } = await import(
    FUNCTION
  );
  for (const [kind, path] of Object.entries(GAMES)) {
    const game = parsePermalink(path);
    if (!game) throw new Error(`${path} is damaged.`);
    const page = timed(async () => (await handle(new Request(`https://deal.test${path}`))).text());
    yield {
      name: `A game page with its chart, ${kind}`,
      baselineName: 'one count of its match-up',
      unit: 'ms',
      ...(await compare(
        301,
        page,
        timed(() => countDecks(game)),
      )),
    };
  }
}
