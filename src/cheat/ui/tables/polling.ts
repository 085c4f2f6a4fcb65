import { DELETE } from '../../../shared/ui/client.ts';
import {
  BROWSER,
  Poller,
  type PollerEnvironment,
  type PollState,
  type PollTarget,
  REST_AFTER_MS,
} from '../../../shared/ui/poller.ts';
import type { TableView } from '../../tables/schemas.ts';
import type { SeatToken } from './own-seat.ts';

const HOLD_MS = 20_000;
/** A poll is abandoned this long after its answer was due. */
const GRACE_MS = 5000;
const PAUSE_MS = { hidden: 5000, retry: 1500, longest: 5000 } as const;
/** Where polls cost money, the pause between them grows to this share of the time with no change. */
const QUIET_SHARE = 1 / 30;

export interface TableUpdate {
  readonly view: TableView;
  /** What to add to this device's clock to get the server's. */
  readonly skew: number;
  /** True if the viewer missed the events before this update, so they should not be animated. */
  readonly isJump: boolean;
  /** True if the viewer has just come back to the page. */
  readonly isBack: boolean;
}

interface TableListener extends Pick<PollTarget<TableView>, 'onProblem' | 'onQuiet'> {
  onUpdate(update: TableUpdate): void;
}

/** Follows one table, and takes the seat back when its player returns. */
export function tablePoller(
  { code, token }: SeatToken,
  { onUpdate, ...listener }: TableListener,
  world: PollerEnvironment = BROWSER,
): Poller<TableView> {
  const onView: PollTarget<TableView>['onView'] = (view, before, gap) => {
    const isHidden = world.isHidden();
    // A restored connection counts as the player's return only if they were not already away.
    const isBack = gap === 'returned' || (gap === 'cut-off' && !isAway(before));
    const skew = Date.parse(view.now) - world.now();
    onUpdate({ view, skew, isBack, isJump: gap !== undefined || isHidden });
    if (isBack && isAway(view) && !view.rematch && !isHidden)
      void poller.send('/away', undefined, DELETE);
  };
  // A player's tab keeps polling while hidden, so that its title can say when it is their turn.
  const subject = { path: `/api/cheat/tables/${code}`, token, whileHidden: Boolean(token) };
  const poller = new Poller(
    { ...subject, ...listener, ask, complete, pauseMs, restAfterMs, onView },
    world,
  );
  return poller;
}

export function isAway(view: TableView | undefined): boolean {
  return view?.seats[view.seat ?? -1]?.away ?? false;
}

function ask({ view, isHidden }: PollState<TableView>): { query: string; timeoutMs: number } {
  const hold = view && !isHidden ? HOLD_MS : 0;
  const due = view?.deadline ? Date.parse(view.deadline) - Date.parse(view.now) : hold;
  return {
    query: `&since=${view?.turn ?? ''}&wait=${hold / 1000}`,
    timeoutMs: Math.min(hold, due) + GRACE_MS,
  };
}

/** A settled turn never changes, so the server sends only those from `since` on. */
function complete(reply: TableView, held: TableView | undefined): TableView {
  const earlier = held?.events.slice(0, reply.turns - reply.events.length) ?? [];
  return { ...reply, events: [...earlier, ...reply.events] };
}

/** Polling lasts longer while a timer runs, as only a poll applies it and it may take ten minutes. */
function restAfterMs({ status, pollMs, deadline }: TableView): number {
  const isCostly = status === 'finished' || (pollMs > 0 && !deadline);
  return REST_AFTER_MS[isCostly ? 'metered' : 'free'];
}

function pauseMs({ view, isHidden, quietMs }: PollState<TableView>, hasFailed: boolean): number {
  if (hasFailed) return PAUSE_MS.retry;
  if (isHidden) return PAUSE_MS.hidden;
  const { pollMs = 0, deadline } = view ?? {};
  if (pollMs === 0 || deadline) return pollMs;
  return Math.max(pollMs, Math.min(PAUSE_MS.longest, quietMs * QUIET_SHARE));
}
