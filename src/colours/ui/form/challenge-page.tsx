import type { VNode } from 'preact';
import { CardRow } from '../../../cards/ui/card-face.tsx';
import { Layout } from '../../../shared/ui/layout.tsx';
import { type Problem, ProblemNote } from '../../../shared/ui/problem.tsx';
import type { Game } from '../../game.ts';
import { coloursOf, formatSequence, type Sequence } from '../../sequence.ts';
import { Chips } from '../chips.tsx';
import { formatUserResult } from '../wording.ts';
import { pickAgainst } from './choices.ts';
import { ColourPicker } from './colour-picker.tsx';
import { Rules } from './rules.tsx';

interface Props {
  readonly url: string;
  readonly game: Game;
  readonly refused?: { readonly user: Sequence; readonly problem: Problem };
}

/** The page must not reveal the cards, the seed or the challenger's pick. It needs no script. */
export function ChallengePage({ url, game, refused }: Props): VNode {
  const { computer, scoring } = game;
  const result = `${formatUserResult(game).toLowerCase()} in ${scoring}`;
  const colours =
    refused?.user.length === computer.length ? coloursOf(refused.user) : pickAgainst(computer);
  return (
    <Layout
      title="A challenge: try my deal"
      sheets={['form']}
      description={`I ${result} against ${formatSequence(computer)}. Pick your own colours for the very same cards.`}
      url={url}
      hasFaces={false}
    >
      <div class="columns home">
        <header class="stack">
          <h1>A challenge: can you do better?</h1>
          <p class="lead">
            A friend {result}. You get the very same cards, and the bigger lead over the computer is
            better.
          </p>
        </header>
        <form class="panel stack arriving" method="post" action={new URL(url).pathname}>
          <h2>Pick your colours</h2>
          <p>
            The computer plays <Chips sequence={computer} /> again.
          </p>
          <div class="pickers">
            {colours.map((colour, place) => (
              <ColourPicker key={place} place={place} colour={colour} />
            ))}
          </div>
          <ProblemNote problem={refused?.problem} />
          <button type="submit" class="primary big">
            Deal
          </button>
        </form>
        <Rules length={computer.length} scoring={scoring} />
        <figure class="felt example">
          <CardRow cards={Array(5).fill(null)} />
          <figcaption>The pack stays face down until you have picked.</figcaption>
        </figure>
      </div>
    </Layout>
  );
}
