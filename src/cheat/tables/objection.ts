/** Why a table cannot do something as it stands, with the facts that a message needs. */
export type Grounds =
  | {
      readonly code:
        | 'table-full'
        | 'table-started'
        | 'table-not-started'
        | 'game-not-over'
        | 'game-over';
    }
  | { readonly code: 'not-host' | 'removed' | 'empty-seat' | 'too-many-reactions' }
  | { readonly code: 'name-taken'; readonly name: string }
  | { readonly code: 'too-few-seats'; readonly people: number }
  | { readonly code: 'wrong-turn'; readonly turn: number }
  | { readonly code: 'already-moved' | 'player-away' | 'out-of-turn' };

/** As with `IllegalMove`, whoever faces the player puts it into words. */
export class Objection extends Error {
  override readonly name = 'Objection';
  readonly grounds: Grounds;

  constructor(grounds: Grounds) {
    super(grounds.code);
    this.grounds = grounds;
  }
}
