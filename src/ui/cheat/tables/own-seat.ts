import { isSameName } from '../../../cheat/score.ts';
import type { PartyView } from '../../../cheat/tables/schemas.ts';
import { isolate } from '../../../util/words.ts';
import { type Answer, fetchJson } from '../../site/client.ts';
import { recall, remember } from '../../site/remember.ts';
import { dropPass, keepPass, passFor } from '../../site/tokens.ts';

// How this browser remembers its seats, and the name that it sat down under.

const NAME = 'cheat-table-name';
const TOKEN = /^[0-9a-f]{32}$/;

export interface Ticket {
  readonly code: string;
  readonly token: string | undefined;
}

export function invitePath(code: string): string {
  return `/t/${code}`;
}

/** The token rides in the fragment, which browsers put in no request or referrer. */
export function seatPath({ code, token }: Ticket): string {
  return `${invitePath(code)}#${token}`;
}

export function lastName(): string {
  const name = recall(NAME);
  return typeof name === 'string' ? name : '';
}

/** The seat in this page's link, or else this tab's, or else the one that this browser keeps. */
export function ticketAt(code: string): Ticket {
  const own: unknown = history.state?.code === code && history.state.token;
  const tokens = [location.hash.slice(1), own, passFor('player', code)?.token];
  return {
    code,
    token: tokens.find((it): it is string => typeof it === 'string' && TOKEN.test(it)),
  };
}

/** The address is always the invite, fit to share. The tab's history serves where storage is off. */
export function showTicket(ticket: Ticket): void {
  history.replaceState(ticket, '', invitePath(ticket.code));
}

/** Only a table that is not over has a title, and is listed. */
export function noteTicket({ code, token }: Ticket, { status, seats }: PartyView): void {
  const people = seats.filter(({ human }) => human).map(({ name }) => isolate(name));
  const title = status === 'finished' ? '' : people.join(', ');
  const pass = passFor('player', code);
  if (pass?.token !== token || pass?.title !== title) keepPass('player', { code, token, title });
}

export function forgetTicket({ code, token }: Ticket): void {
  if (passFor('player', code)?.token === token) dropPass('player', code);
}

/** Makes or joins a table. */
export async function sitDown(
  path: string,
  fields: { readonly name: string; readonly key: string },
): Promise<Answer<PartyView>> {
  remember(NAME, fields.name);
  const answer = await fetchJson<PartyView>(`/api/cheat/tables${path}`, fields);
  if (answer.ok) noteTicket({ code: answer.value.code, token: answer.value.token }, answer.value);
  return answer;
}

/** The key is kept first, so that a lost reply, a reload or a second tab comes to the same seat. */
export async function joinTable(
  code: string,
  name: string,
  spareKey: string,
): Promise<Answer<PartyView>> {
  const { key = spareKey } = passFor('player', code) ?? {};
  keepPass('player', { code, key });
  const answer = await sitDown(`/${code}/players`, { name, key });
  if (!answer.ok && !answer.fault.canRetry) forgetTicket({ code, token: undefined });
  return answer;
}

/** If this browser's name is at the table but the reply to its joining never came, it asks again. */
export async function lostToken({ code, seats }: PartyView): Promise<string | undefined> {
  const { key, token } = passFor('player', code) ?? {};
  const name = lastName();
  if (token || !key || !seats.some((it) => it.human && isSameName(it.name, name))) return undefined;
  const answer = await joinTable(code, name, key);
  return answer.ok ? answer.value.token : undefined;
}
