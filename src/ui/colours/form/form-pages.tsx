import type { VNode } from 'preact';
import { assets } from '#assets';
import { Island } from '../../site/island.tsx';
import { Layout } from '../../site/layout.tsx';
import { Chips } from '../chips.tsx';
import { PICTURED_PICK, RulePicture } from '../rule-picture.tsx';
import { DealForm, type Preset } from './deal-form.tsx';

/** The script loads these when it first swaps the form for a game. */
const GAME_SHEETS = `${assets.sheets.playback} ${assets.sheets.game}`;

export function HomePage({
  url,
  preset,
}: {
  readonly url: string;
  readonly preset?: Preset;
}): VNode {
  return (
    <Layout
      title="The colour game"
      sheets={['form']}
      description="Pick three colours and watch the pack turn. It looks fair, and it is not. Every deal has a link that replays it."
      url={url}
      script="home"
    >
      <div class="columns home" id="home" data-game-sheets={GAME_SHEETS}>
        <header class="stack">
          <h1>
            Three colours, one pack. <br />
            It only looks fair.
          </h1>
          <p class="lead">Every deal has a link that replays it, card for card.</p>
        </header>
        <Island name="deal-form" of={DealForm} props={{ preset }} />
        <section class="stack" aria-label="The rules">
          <ol class="rules">
            <li>You pick three colours, and the computer picks a different three.</li>
            <li>
              Cards are turned until the last three match a pick. That side takes them all as a
              trick.
            </li>
            <li>When the pack runs out, the side with more tricks wins.</li>
          </ol>
          <div class="felt">
            <RulePicture
              caption={
                <>
                  <Chips sequence={PICTURED_PICK} /> takes all six cards.
                </>
              }
            />
          </div>
          <p>
            <a href="/why">See why going second wins</a>
            <span data-cheat>
              , or{' '}
              <a href="/cheat" target="_top">
                play Cheat
              </a>
            </span>
            .
          </p>
        </section>
      </div>
    </Layout>
  );
}

export function RefusedDealPage({
  origin,
  ...preset
}: Preset & { readonly origin: string }): VNode {
  return (
    <Layout
      title="Not dealt yet"
      sheets={['form']}
      description={preset.problem?.message ?? ''}
      url={`${origin}/`}
      script="home"
    >
      <div class="narrow" id="home" data-game-sheets={GAME_SHEETS}>
        <h1>Not dealt yet</h1>
        <Island name="deal-form" of={DealForm} props={{ preset }} />
      </div>
    </Layout>
  );
}
