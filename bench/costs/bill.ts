/** What Netlify meters. */
export interface Usage {
  requests: number;
  /** As measured here. */
  functionMs: number;
  /** The same, but with each call raised to `LEAST_CALL_MS`. */
  billedMs: number;
  sentBytes: number;
  databaseBytes: number;
  awakeMs: number;
}

/** A real call has a network between it and its database, and the platform's own overhead. */
export const LEAST_CALL_MS = 30;
export const SLEEPS_AFTER_MS = 300_000;
const HOUR_MS = 3_600_000;

/** At the prices in docs/costs.md, for a function of 1 GB. */
export function creditsFor(usage: Usage): number {
  const gigabytes = (usage.sentBytes + usage.databaseBytes) / 1e9;
  const hours = (usage.billedMs + usage.awakeMs) / HOUR_MS;
  return (2 * usage.requests) / 10_000 + 10 * hours + 20 * gigabytes;
}

export function noUsage(): Usage {
  const times = { functionMs: 0, billedMs: 0, awakeMs: 0 };
  return { requests: 0, sentBytes: 0, databaseBytes: 0, ...times };
}

export function describe(usage: Usage): string {
  const figure = (number: number): string =>
    number.toLocaleString('en', { maximumSignificantDigits: 3 });
  return [
    `${figure(usage.requests)} requests`,
    `${figure(usage.functionMs / 1000)} s of functions, billed as ${figure(usage.billedMs / 1000)}`,
    `${figure(usage.sentBytes / 1e6)} MB sent`,
    `${figure(usage.databaseBytes / 1e6)} MB to and from the database`,
    `${figure(usage.awakeMs / 60_000)} minutes awake`,
  ].join('; ');
}
