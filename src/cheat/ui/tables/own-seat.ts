import { at } from '../../../shared/lists.ts';
import { type ApiResult, fetchJson } from '../../../shared/ui/client.ts';
import { recall, remember } from '../../../shared/ui/remember.ts';
import { forgetToken, savedToken, savedTokens, saveToken } from '../../../shared/ui/tokens.ts';
import { isolate } from '../../../shared/words.ts';
import { isSameName } from '../../names.ts';
import type { TableView } from '../../tables/schemas.ts';

// How this browser remembers its seats, and the name that it sat down under.

const NAME = 'cheat-table-name';
const TOKEN = /^[0-9a-f]{32}$/;

export interface SeatToken {
  readonly code: string;
  readonly token: string | undefined;
}

/** A chat app's own browser shares no storage with the phone's. */
export const SEAT_ELSEWHERE =
  'Already joined? Your seat is in the browser or app where you did: open the invite there.';

export function invitePath(code: string): string {
  return `/t/${code}`;
}

/** The token rides in the fragment, which browsers put in no request or referrer. */
export function seatPath({ code, token }: SeatToken): string {
  return `${invitePath(code)}#${token}`;
}

export function lastName(): string {
  const name = recall(NAME);
  return typeof name === 'string' ? name : '';
}

/**
 * The seat at the last of a run of rematches: the one in this page's link, or else this tab's, or
 * else the latest that this browser keeps.
 */
export function seatTokenAt(codes: readonly string[]): SeatToken {
  const own: unknown = codes.includes(history.state?.code) && history.state.token;
  const saved = codes.map((code) => savedToken('player', code)?.token).reverse();
  const tokens = [location.hash.slice(1), own, ...saved];
  return {
    code: at(codes, codes.length - 1),
    token: tokens.find((it): it is string => typeof it === 'string' && TOKEN.test(it)),
  };
}

/** The address is always the invite, fit to share. The tab's history serves where storage is off. */
export function showInvite(seatToken: SeatToken): void {
  history.replaceState(seatToken, '', invitePath(seatToken.code));
}

/** Only a table that is not over has a title, and is listed. */
export function saveSeat({ code, token }: SeatToken, { status, seats }: TableView): void {
  const people = seats.filter(({ human }) => human).map(({ name }) => isolate(name));
  const title = status === 'finished' ? '' : people.join(', ');
  const saved = savedToken('player', code);
  if (saved?.token === token && saved?.title === title) return;
  // The key goes along to a rematch, because a removal is of the key.
  const key = savedTokens('player').find((it) => it.token === token && it.key)?.key;
  saveToken('player', { code, token, title, ...(key && { key }) });
}

/** At every table of the run. The key stays, so that someone who was removed is known again. */
export function forgetSeat({ token }: SeatToken): void {
  for (const { code } of savedTokens('player').filter((it) => it.token === token))
    saveToken('player', { code, token: undefined, title: '' });
}

/** Makes or joins a table. */
export async function sitDown(
  path: string,
  fields: { readonly name: string; readonly key: string },
): Promise<ApiResult<TableView>> {
  remember(NAME, fields.name);
  const answer = await fetchJson<TableView>(`/api/cheat/tables${path}`, fields);
  if (!answer.ok) return answer;
  const { code, token } = answer.value;
  saveToken('player', { code, key: fields.key });
  saveSeat({ code, token }, answer.value);
  return answer;
}

/** The key is kept first, so that a lost reply, a reload or a second tab comes to the same seat. */
export async function joinTable(
  code: string,
  name: string,
  spareKey: string,
): Promise<ApiResult<TableView>> {
  const { key = spareKey } = savedToken('player', code) ?? {};
  saveToken('player', { code, key });
  const answer = await sitDown(`/${code}/players`, { name, key });
  const isKeyIdle = !answer.ok && !answer.problem.canRetry && answer.problem.code !== 'removed';
  if (isKeyIdle && !savedToken('player', code)?.token) forgetToken('player', code);
  return answer;
}

/** If this browser's name is at the table but the reply to its joining never came, it asks again. */
export async function lostToken({ code, seats }: TableView): Promise<string | undefined> {
  const { key, token } = savedToken('player', code) ?? {};
  const name = lastName();
  if (token || !key || !seats.some((it) => it.human && isSameName(it.name, name))) return undefined;
  const answer = await joinTable(code, name, key);
  return answer.ok ? answer.value.token : undefined;
}
