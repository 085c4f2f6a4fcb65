import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Switch } from '../../../shared/ui/setting.tsx';
import { ShareLink } from '../../../shared/ui/share-link.tsx';
import type { GameReport } from '../../report.ts';
import { embedHtml } from './embedding.ts';

interface Props {
  readonly game: GameReport;
  /** The address that the "Copy link" button copies. */
  readonly link: string;
  /** The card that the replay is paused at, such as `#card=6`. */
  readonly fragment: string;
  /** The path that challenges a friend to try this game's cards. */
  readonly invitation: string;
}

/** Shows one way to share at a time, or all of them without JavaScript. */
export function SharePanel({ game, link, fragment, invitation }: Props): VNode {
  const options = [
    {
      name: 'A challenge',
      label: 'Try my deal: a friend picks colours for these cards, unseen',
      url: new URL(game.permalink).origin + invitation,
    },
    { name: 'This page', label: 'This page, for a QR code or another app', url: link },
    {
      name: 'Embed',
      label: 'HTML that puts this game in another site',
      url: embedHtml(game, { fragment }),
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
            options={options.map(({ name }, index) => [index, name])}
            value={chosen}
            onChange={setChosen}
          />
        </div>
        {options.map(({ name, ...option }, index) => (
          <div key={name} class={index === chosen ? undefined : 'unscripted'}>
            <ShareLink {...option} />
          </div>
        ))}
      </div>
    </details>
  );
}
