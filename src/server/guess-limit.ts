import { problemReply, Refusal } from '../api/http/refusal.ts';

/** Enough for a whole class's typing slips behind one address. */
const MOST_MISSES = 40;
const WINDOW_MS = 60_000;

type Answer = () => Response | Promise<Response>;
type Guard = (request: Request, address: string, code: string, answer: Answer) => Promise<Response>;

/**
 * Slows the guessing of codes. Past the limit, only a token that works gets an answer,
 * so that those who are in carry on and a right guess looks like a wrong one.
 */
export function guessLimit(): Guard {
  // Forgotten all at once each minute, which keeps it small. It is never stored.
  let misses = new Map<string, Set<string>>();
  let since = 0;

  return async (request, address, code, answer) => {
    if (Date.now() - since > WINDOW_MS) [misses, since] = [new Map(), Date.now()];
    const isOver = (misses.get(address)?.size ?? 0) >= MOST_MISSES;
    if (isOver && !request.headers.has('authorization') && request.method !== 'OPTIONS')
      return tooMany();
    const response = await answer();
    if (isOver) return [401, 404].includes(response.status) ? tooMany() : response;
    if (response.status === 404)
      misses.set(address, (misses.get(address) ?? new Set<string>()).add(code));
    return response;
  };
}

function tooMany(): Response {
  const detail = 'Too many wrong codes came from your address. Wait a minute, and try again.';
  return problemReply(
    new Refusal('too-many-guesses', detail, { headers: { 'retry-after': '60' } }),
  );
}
