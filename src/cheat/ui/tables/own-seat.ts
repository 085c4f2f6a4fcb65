import { at } from '../../../shared/lists.ts';
import { type ApiResult, fetchJson } from '../../../shared/ui/client.ts';
import { readStored, writeStored } from '../../../shared/ui/storage.ts';
import { forgetToken, savedToken, savedTokens, saveToken } from '../../../shared/ui/tokens.ts';
import { isSameName } from '../../names.ts';
import type { TableView } from '../../tables/schemas.ts';

// These functions keep this browser's seat tokens, and the name that it last used.

const NAME = 'cheat-table-name';
const TOKEN = /^[0-9a-f]{32}$/;

export interface SeatToken {
  readonly code: string;
  readonly token: string | undefined;
}

/** A chat app's built-in browser shares no storage with the phone's main browser. */
export const SEAT_ELSEWHERE =
  'Already joined? Your seat is in the browser or app where you did: open the invite there.';

export function invitePath(code: string): string {
  return `/t/${code}`;
}

/** The token is secret, so it goes in the fragment, which browsers send in no request or referrer. */
export function seatPath({ code, token }: SeatToken): string {
  return `${invitePath(code)}#${token}`;
}

export function lastName(): string {
  const name = readStored(NAME);
  return typeof name === 'string' ? name : '';
}

/**
 * Finds the token for the latest of a table's rematches. It looks in the page's link, then in this
 * tab's history, and then in the browser's storage.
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

/** Moves the token from the address into the tab's history, so that the address is safe to share. */
export function showInvite(seatToken: SeatToken): void {
  history.replaceState(seatToken, '', invitePath(seatToken.code));
}

export function saveSeat({ code, token }: SeatToken): void {
  if (savedToken('player', code)?.token === token) return;
  // The join key is copied to a rematch, because the server recognises a removed person by it.
  const key = savedTokens('player').find((it) => it.token === token && it.key)?.key;
  saveToken('player', { code, token, ...(key && { key }) });
}

/** Forgets a token at a table and its rematches. The join key stays, so a removal still applies. */
export function forgetSeat({ token }: SeatToken): void {
  for (const { code } of savedTokens('player').filter((it) => it.token === token))
    saveToken('player', { code, token: undefined });
}

export async function requestSeat(
  path: string,
  fields: { readonly name: string; readonly key: string },
): Promise<ApiResult<TableView>> {
  writeStored(NAME, fields.name);
  const answer = await fetchJson<TableView>(`/api/cheat/tables${path}`, fields);
  if (!answer.ok) return answer;
  const { code, token } = answer.value;
  saveToken('player', { code, key: fields.key });
  saveSeat({ code, token });
  return answer;
}

/** The key is saved before the request, so a lost reply, a reload or a second tab gets the same seat. */
export async function joinTable(
  code: string,
  name: string,
  spareKey: string,
): Promise<ApiResult<TableView>> {
  const { key = spareKey } = savedToken('player', code) ?? {};
  saveToken('player', { code, key });
  const answer = await requestSeat(`/${code}/players`, { name, key });
  const isKeyIdle = !answer.ok && !answer.problem.canRetry && answer.problem.code !== 'removed';
  if (isKeyIdle && !savedToken('player', code)?.token) forgetToken('player', code);
  return answer;
}

/** Joins again to recover the token, if this browser's name is seated but the reply never came. */
export async function recoverToken({ code, seats }: TableView): Promise<string | undefined> {
  const { key, token } = savedToken('player', code) ?? {};
  const name = lastName();
  if (token || !key || !seats.some((it) => it.human && isSameName(it.name, name))) return undefined;
  const answer = await joinTable(code, name, key);
  return answer.ok ? answer.value.token : undefined;
}
