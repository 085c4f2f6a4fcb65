import { readFileSync } from 'node:fs';

export const fixtureText = (name) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

export const fixture = (name) => JSON.parse(fixtureText(name));
