import { call, json, posting } from './api.ts';

/** Makes a class, and gives its summary with ways to act as its teacher and to join it. */
export async function makeClass(fields = {}, send = call) {
  const made = await json(send('/api/classes', posting(fields)));
  return { ...made, ...classApi(made, send) };
}

export function classApi({ code, token }, send = call) {
  const askAs = (bearer) => (method, path, body) => {
    const headers = bearer ? { authorization: `Bearer ${bearer}` } : {};
    return send(`/api/classes/${code}${path}`, body ? posting(body, headers) : { method, headers });
  };
  const ask = askAs(token);
  const anyone = askAs(undefined);

  function pupilWith(bearer) {
    const asPupil = askAs(bearer);
    return {
      ask: asPupil,
      view: () => json(asPupil('GET', '')),
      play: (body) => asPupil('POST', '/games', body),
      vote: (vote) => json(asPupil('POST', '/vote', { vote })),
      predict: (prediction) => json(asPupil('POST', '/prediction', { prediction })),
    };
  }

  return {
    ask,
    anyone,
    pupilWith,
    summary: () => json(anyone('GET', '')),
    moveTo: (stage, step) => ask('POST', '/stage', { stage, step }),
    async join(body = {}) {
      const view = await json(anyone('POST', '/pupils', body));
      return { ...view, ...pupilWith(view.token) };
    },
  };
}

export const gamesCounted = ({ results }) =>
  results.reduce((sum, { outcomes: it }) => sum + it.user + it.computer + it.draw, 0);
