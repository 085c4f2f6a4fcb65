import { postgresFolder, startPostgres } from '../../scripts/postgres.ts';

/** Vitest's global set-up for the second run of the storage tests. */
export async function setup(project) {
  if (!postgresFolder) return undefined;
  const server = await startPostgres();
  project.provide('postgres', server.url);
  return () => server[Symbol.asyncDispose]();
}
