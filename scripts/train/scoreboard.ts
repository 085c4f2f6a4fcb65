import type { Seat } from '../../src/cheat/rules.ts';
import { formatPercent } from '../../src/shared/figures.ts';
import { oddSeatOf, type SeatKind } from './league.ts';

/** How often the odd seat comes first, in each line-up. */
export class Scoreboard {
  readonly #lineUps = new Map<string, { games: number; wins: number }>();

  note(kinds: readonly SeatKind[], winner: Seat | undefined): void {
    const odd = oddSeatOf(kinds);
    if (odd < 0) return;
    const name = `${kinds[odd]} v ${kinds.at(odd - 1)}`;
    const { games, wins } = this.#lineUps.get(name) ?? { games: 0, wins: 0 };
    this.#lineUps.set(name, { games: games + 1, wins: wins + Number(winner === odd) });
  }

  /** Returns the shares as a line of text, and resets the counts. */
  take(): string {
    const shares = [...this.#lineUps].map(
      ([name, { games, wins }]) => `${name} ${formatPercent(wins / games, 0)}`,
    );
    this.#lineUps.clear();
    return shares.sort().join(', ');
  }
}
