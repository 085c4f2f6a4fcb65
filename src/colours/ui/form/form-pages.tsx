import type { VNode } from 'preact';
import { sheetUrl } from '../../../shared/ui/asset-urls.ts';
import { Island } from '../../../shared/ui/island.tsx';
import { Layout } from '../../../shared/ui/layout.tsx';
import { useSite } from '../../../shared/ui/site.ts';
import { LAB_OPENER } from '../../links/pages.ts';
import { Chips } from '../chips.tsx';
import { PICTURED_PICK, RulePicture } from '../rule-picture.tsx';
import { DealForm, type FormPreset } from './deal-form.tsx';

/** The script loads these when it first swaps the form for a game. */
const GAME_SHEETS = ['playback', 'game'].map(sheetUrl).join(' ');

export function HomePage({
  url,
  preset,
}: {
  readonly url: string;
  readonly preset?: FormPreset;
}): VNode {
  const { otherGames } = useSite();
  return (
    <Layout
      title="The colour game: Penney’s game with cards"
      sheets={['form']}
      description="It looks fair, and it is not. Every deal has a link that replays it."
      url={url}
      script="home"
    >
      <div class="columns home" id="home" data-game-sheets={GAME_SHEETS}>
        <header class="stack">
          <h1>Penney’s game, with cards</h1>
          <p class="lead">
            It only looks fair: whoever picks second can choose colours that tend to come up just
            before yours.
          </p>
        </header>
        <Island name="deal-form" of={DealForm} props={{ preset }} />
        <div class="stack">
          <div class="felt">
            <RulePicture
              caption={
                <>
                  A pick of <Chips sequence={PICTURED_PICK} /> takes all six cards.
                </>
              }
            />
          </div>
          <p>
            Every deal has a link that replays it.{' '}
            <a href={LAB_OPENER}>See why going second wins</a>
            {otherGames.map(({ label, href, target }) => (
              <span key={href}>
                , or{' '}
                <a href={href} target={target}>
                  play {label}
                </a>
              </span>
            ))}
            .
          </p>
        </div>
      </div>
    </Layout>
  );
}

export function RefusedDealPage({
  origin,
  ...preset
}: FormPreset & { readonly origin: string }): VNode {
  return (
    <Layout
      title="Not dealt yet"
      sheets={['form']}
      description={preset.problem?.message ?? ''}
      url={`${origin}/`}
      script="home"
    >
      <div class="narrow" id="home" data-refused data-game-sheets={GAME_SHEETS}>
        <h1>Not dealt yet</h1>
        <Island name="deal-form" of={DealForm} props={{ preset }} />
      </div>
    </Layout>
  );
}
