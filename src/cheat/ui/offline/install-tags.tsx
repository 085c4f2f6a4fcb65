import type { VNode } from 'preact';
import { scriptUrls } from '../../../shared/ui/asset-urls.ts';

/** What a page's head needs for Cheat to be installed, and kept for playing offline. */
export function InstallTags(): VNode {
  return (
    <>
      {/* Without credentials, a site behind a password would refuse the manifest. */}
      <link rel="manifest" href="/cheat/manifest.json" crossorigin="use-credentials" />
      <link rel="apple-touch-icon" href="/cheat/icons/apple-touch.png" />
      <script type="module" src={scriptUrls('cheat-install')[0]} />
    </>
  );
}
