import { paint } from '../../shared/cli/output.ts';
import { formatCount, formatPercent } from '../../shared/figures.ts';
import { at } from '../../shared/lists.ts';
import { LOCAL_ORIGIN } from '../../shared/origin.ts';
import { plural, visible } from '../../shared/words.ts';
import type { BotResult, GameRow, MatchResult } from '../match/result.ts';

/** A match's result for a person to read. `commands` names the bots. */
export function formatMatch(
  result: MatchResult,
  commands: readonly string[],
  origin: string | undefined,
): string {
  const { seed, against, rules, bots, games } = result;
  const rivals = bots.length < rules.seats ? ` against ${against}` : '';
  const count = `${formatCount(games.length)} ${games.length === 1 ? 'game' : 'games'}`;
  const nameOf = (bot: number): string =>
    `${bots.length > 1 ? `Bot ${bot + 1}: ` : ''}${visible(at(commands, bot))}`;
  return [
    `${count}${rivals} at ${rules.seats} seats, with the seed ${seed}`,
    ...bots.map((bot, index) => formatBot(nameOf(index), bot, 1 / rules.seats)),
    ...formatLinks(games, origin),
  ].join('\n\n');
}

function formatBot(name: string, bot: BotResult, fair: number): string {
  const { share, interval, plays, bluffs, bluffsCaught, calls, callsRight } = bot;
  const [low, high] = interval.map((end) => formatPercent(end));
  const part = (some: number, all: number): string =>
    `${formatCount(some)} of ${formatCount(all)}${all > 0 ? ` (${formatPercent(some / all, 0)})` : ''}`;
  return [
    paint('bold', name),
    `Came first in ${formatPercent(share)}, where a fair share is ${formatPercent(fair)}.`,
    `The 95% interval is ${low} to ${high}, so ${verdictOn(bot, fair)}.`,
    `Plays that were bluffs:  ${part(bluffs, plays)}`,
    `Bluffs that were caught: ${part(bluffsCaught, bluffs)}`,
    `Calls that were right:   ${part(callsRight, calls)}`,
  ].join('\n  ');
}

function verdictOn({ interval: [low, high] }: BotResult, fair: number): string {
  if (low > fair) return 'it did better than luck is likely to explain';
  if (high < fair) return 'it did worse than luck is likely to explain';
  return 'these games cannot tell any difference from luck';
}

function formatLinks(games: readonly GameRow[], origin?: string): string[] {
  const linked = games.filter((game) => game.permalink);
  const wins = linked.filter((game) => game.place === 1);
  const losses = linked.filter((game) => game.place !== 1);
  const picks = new Map([
    [least(losses, (game) => -game.cards), 'worst loss'],
    // A later place is nearer to a win than any hand that is left.
    [least(losses, (game) => (game.place ? -1 / game.place : game.cards)), 'closest loss'],
    [least(wins, (game) => game.turns), 'shortest win'],
  ]);
  const links = [...picks].flatMap(([game, label]) => {
    if (!game) return [];
    const end = game.cards > 0 ? `${plural(game.cards, 'card')} left` : `place ${game.place}`;
    const facts = `seat ${game.seat}, ${game.turns} turns, ${end}`;
    // Among several bots, a replay must be told whose game to follow.
    const [whose, query] = game.places ? ['Bot 1’s', `?seat=${game.seat}`] : ['The', ''];
    return `${whose} ${label} (${facts}):\n${origin ?? LOCAL_ORIGIN}${game.permalink}${query}`;
  });
  if (origin || links.length === 0) return links;
  return [...links, 'To open these, run "same-deal serve", or name a site with --public-url.'];
}

/** The first of the games with the lowest measure. */
function least(games: readonly GameRow[], measure: (game: GameRow) => number): GameRow | undefined {
  return games.reduce(
    (best, game) => (best && measure(best) <= measure(game) ? best : game),
    games[0],
  );
}
