// These shapes make up the players' faces. Each head is about 64 units across, centred on the
// origin, and leaves room for the eyes at (±10, -2) and the mouth at (0, 17) that `Face` adds.

/** A filled shape. One that is `mirrored` is drawn on both sides of the face. */
export interface AvatarShape {
  readonly fill: string;
  readonly d: string;
  readonly mirrored?: boolean;
}

export interface Avatar {
  readonly head: readonly AvatarShape[];
  /** A beak is drawn over the mouth, which then shows only when it is open. */
  readonly beak?: AvatarShape;
  /** A colour for the brows, where the fur is too dark for the default. */
  readonly brows?: string;
  /** What the player sometimes shouts when calling. */
  readonly cry: string;
}

export const DARK = '#2a2320';

export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
}

export const shape = (fill: string, d: string): AvatarShape => ({ fill, d });
export const pair = (fill: string, d: string): AvatarShape => ({ fill, d, mirrored: true });
