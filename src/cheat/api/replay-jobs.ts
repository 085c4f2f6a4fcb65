import type { AnyGameRecord } from '../store/played.ts';

/** A stored game, or the code in a link. The longest code takes a tenth of a second to read. */
export type ReplaySource = AnyGameRecord | string;

interface DrawRequest {
  readonly source: ReplaySource;
  readonly link: string;
  readonly format: 'html' | 'json' | 'png';
  /** What `review` gave. A picture needs none. */
  readonly findings: string;
}

/**
 * The slow parts of a replay. They take and give plain data, so that a server can run them on
 * another thread. Each gives nothing if there is no finished game.
 */
export interface ReplayJobs {
  /** Gives the `Findings` as JSON. */
  review(source: ReplaySource): Promise<string | undefined>;
  draw(drawing: DrawRequest): Promise<string | Uint8Array<ArrayBuffer> | undefined>;
}

declare module '../../shared/http/context.ts' {
  interface HostContext {
    /** The local server runs these on other threads. */
    readonly replayJobs?: ReplayJobs;
  }
}
