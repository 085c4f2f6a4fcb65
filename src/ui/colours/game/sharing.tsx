import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameReport } from '../../../colours/report.ts';
import { Switch } from '../../site/setting.tsx';
import { ShareLink } from '../../site/share-link.tsx';
import { frameFor } from './embedding.ts';

interface Props {
  readonly game: GameReport;
  /** Where the replay is paused. */
  readonly fragment: string;
  /** The path of the challenge that this game makes. */
  readonly invitation: string;
  /** The address of this page, if it answers a challenge. */
  readonly result: string | undefined;
}

/** One fold for all that can be shared. Without JavaScript it lists them all. */
export function Sharing({ game, fragment, invitation, result }: Props): VNode {
  const offers = [
    result
      ? { name: 'Both results', label: 'Link to both results, to send back', url: result }
      : { name: 'The game', label: 'Link to this game', url: game.permalink + fragment },
    {
      name: 'A challenge',
      label: 'Try my deal: a friend picks colours for these cards, unseen',
      url: new URL(game.permalink).origin + invitation,
    },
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
