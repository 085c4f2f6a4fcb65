import { at } from '../../../shared/lists.ts';
import { readStored, writeStored } from '../../../shared/ui/storage.ts';
import type { Day } from '../../daily.ts';
import type { FinishedView } from '../../schemas.ts';
import { dayOfGame, isDay, now } from './days.ts';
import type { TryTimes } from './streak.ts';

const KEY = 'cheat-daily';

/** This browser's first try at a day's deal, which is that day's result. */
export interface FirstTry extends TryTimes {
  /** Empty if a record link brought the try from another browser. */
  readonly id: string;
  readonly result?: DayResult;
}

export interface DayResult {
  readonly hasWon: boolean;
  readonly turns: number;
  readonly cardsLeft: number;
  readonly bluffs: number;
  readonly caught: number;
  readonly calls: number;
  readonly rightCalls: number;
}

export function firstTries(): FirstTry[] {
  const tries = readStored(KEY);
  const isMoment = (it?: TryTimes['begun']): boolean =>
    Number.isFinite(it?.time) && Number.isFinite(it?.offset);
  return (Array.isArray(tries) ? tries : []).filter(
    (it) => isDay(it?.day) && isMoment(it.begun) && isMoment(it.ended ?? it.begun),
  );
}

export function saveTries(tries: readonly FirstTry[]): void {
  writeStored(KEY, tries);
}

export function firstTryAt(day: Day): FirstTry | undefined {
  return firstTries().find((it) => it.day === day);
}

export function saveTry(day: Day, id: string): void {
  if (!firstTryAt(day)) saveTries([...firstTries(), { day, id, begun: now() }]);
}

/** Also records the try itself, in case the game was begun elsewhere or from its seed. */
export function saveDayResult(view: FinishedView): void {
  const day = dayOfGame(view);
  if (!day) return;
  saveTry(day, view.id);
  const finish = (it: FirstTry): FirstTry =>
    it.id === view.id && !it.ended ? { ...it, ended: now(), result: dayResultOf(view) } : it;
  saveTries(firstTries().map(finish));
}

/** Forgets an unfinished try that the server has lost, so that its day can be begun again. */
export function forgetTry(id: string): void {
  saveTries(firstTries().filter((it) => it.id !== id || it.ended));
}

export function dayResultOf({ seat, seats, turns, events, slowerCalls }: FinishedView): DayResult {
  const { place, cards, cheats } = at(seats, seat);
  const calls = events.filter(
    ({ call }, index) => call?.caller === seat || slowerCalls.includes(index + 1),
  );
  return {
    hasWon: place === 1,
    turns,
    cardsLeft: cards,
    bluffs: cheats,
    caught: events.filter((it) => it.seat === seat && it.call?.cheat).length,
    calls: calls.length,
    rightCalls: calls.filter(({ call }) => call?.cheat).length,
  };
}
