/** Why a table cannot do something as it stands, with the facts that a message needs. */
export type Grounds =
  | { readonly code: 'full' | 'started' | 'not-started' | 'not-over' | 'over' }
  | { readonly code: 'not-host' | 'empty-seat' | 'too-soon' }
  | { readonly code: 'name-taken'; readonly name: string }
  | { readonly code: 'too-few-seats'; readonly people: number }
  | { readonly code: 'wrong-turn'; readonly turn: number }
  | { readonly code: 'already-moved' | 'away' | 'out-of-turn' };

/** As with `IllegalMove`, whoever faces the player puts it into words. */
export class Objection extends Error {
  override readonly name = 'Objection';
  readonly grounds: Grounds;

  constructor(grounds: Grounds) {
    super(grounds.code);
    this.grounds = grounds;
  }
}
