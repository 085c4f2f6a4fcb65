import colours from '../../netlify/functions/colours.ts';
import preview from '../../netlify/functions/preview.ts';

export { rasterise } from '../api/preview/draw.ts';

const FUNCTIONS = { colours, preview };

/** A request with no body, and its reply, in forms that can cross between threads. */
export interface Job {
  readonly name: keyof typeof FUNCTIONS;
  readonly url: string;
  readonly method: string;
  readonly headers: [string, string][];
  readonly publicOrigin: string | undefined;
}

export interface Done {
  readonly status: number;
  readonly headers: [string, string][];
  readonly body: Uint8Array<ArrayBuffer> | null;
}

export default async function run({ name, url, publicOrigin, ...init }: Job): Promise<Done> {
  const response = await FUNCTIONS[name](new Request(url, init), { publicOrigin });
  const body = response.body && new Uint8Array(await response.arrayBuffer());
  return { status: response.status, headers: [...response.headers], body };
}
