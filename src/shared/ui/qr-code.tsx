import type { VNode } from 'preact';
import { encode } from 'uqr';

/** The largest code holds 2,953 bytes, but no camera reads one that fine off a screen. */
const MOST_CHARACTERS = 1500;

/** Always dark on white with a quiet border, whatever the theme, so that cameras can read it. */
export function drawQrCode(url: string, label = `QR code for ${url}`): VNode {
  if (url.length > MOST_CHARACTERS)
    return <p role="alert">This link is too long for a QR code. Copy it instead.</p>;
  const { size, data } = encode(url, { border: 4 });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path.join('')} fill="#000" />
    </svg>
  );
}
