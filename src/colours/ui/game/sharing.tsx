import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Switch } from '../../../shared/ui/setting.tsx';
import { ShareLink } from '../../../shared/ui/share-link.tsx';
import type { GameReport } from '../../report.ts';
import { frameFor } from './embedding.ts';

interface Props {
  readonly game: GameReport;
  /** What Copy link copies. */
  readonly link: string;
  /** Where the replay is paused. */
  readonly fragment: string;
  /** The path of the challenge that this game makes. */
  readonly invitation: string;
}

/** One fold for the other ways to share. Without JavaScript it lists them all. */
export function Sharing({ game, link, fragment, invitation }: Props): VNode {
  const offers = [
    {
      name: 'A challenge',
      label: 'Try my deal: a friend picks colours for these cards, unseen',
      url: new URL(game.permalink).origin + invitation,
    },
    { name: 'This page', label: 'This page, for a QR code or another app', url: link },
    {
      name: 'Embed',
      label: 'HTML that puts this game in another site',
      url: frameFor(game, { fragment }),
      isCode: true,
    },
  ];
  const [chosen, setChosen] = useState(0);
  return (
    <details class="fold" id="share">
      <summary>Share, or challenge a friend</summary>
      <div class="stack">
        <div class="scripted">
          <Switch
            label="What to share"
            name="share"
            options={offers.map(({ name }, index) => [index, name])}
            value={chosen}
            onChange={setChosen}
          />
        </div>
        {offers.map(({ name, ...offer }, index) => (
          <div key={name} class={index === chosen ? undefined : 'unscripted'}>
            <ShareLink {...offer} />
          </div>
        ))}
      </div>
    </details>
  );
}
