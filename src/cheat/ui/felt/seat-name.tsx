import type { VNode } from 'preact';
import { range } from '../../../shared/lists.ts';

/** Even the narrowest nameplate shows this many characters. */
const ALWAYS_SHOWN = 4;
/** A letter keeps its accents, and an Arabic word stays whole because its letters join. */
const UNBREAKABLE = /\p{sc=Arabic}[\p{sc=Arabic}\p{M}]*|\P{M}\p{M}*/gu;

/** If a name starts like another, returns the end that tells it from them, such as `er` or `ra`. */
export function tellingEnd(name: string, names: readonly string[]): string | undefined {
  const alike = names.filter((it) => it !== name && it.startsWith(name.slice(0, ALWAYS_SHOWN)));
  if (alike.length === 0) return undefined;
  const letters = name.match(UNBREAKABLE) ?? [];
  const startOf = (count: number): string => letters.slice(0, count).join('');
  const cut = range(letters.length).findLast(
    (count) =>
      startOf(count).length >= ALWAYS_SHOWN &&
      alike.some((it) => it.startsWith(startOf(count))) &&
      !alike.some((it) => it.endsWith(letters.slice(count).join(''))),
  );
  return cut === undefined ? undefined : letters.slice(cut).join('');
}

/** A name that is too long loses its end, or its middle if the end is what tells it from another. */
export function SeatName({ name, names }: { name: string; names: readonly string[] }): VNode {
  const end = tellingEnd(name, names);
  if (!end) return <bdi>{name}</bdi>;
  return (
    <>
      <span class="unseen">{name}</span>
      <bdi class="parted" aria-hidden="true">
        <span>{name.slice(0, -end.length)}</span>
        <span>{end}</span>
      </bdi>
    </>
  );
}
