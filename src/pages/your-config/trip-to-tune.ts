/** Joins an incident step's history entry to the Tune that it led to, so that Back loses no edit. */
import * as v from 'valibot';
import { entryName } from '../../player/history-entry';
import { Kept } from '../../player/kept.svelte';
import type { Scenario } from '../../scenario/scenario';
import { scenarioSchema } from './kept-case';

const tripSchema = v.object({
  from: v.string(),
  /** The run's title. A trip through the playground may reach Tune with another run. */
  title: v.string(),
  /** Tune's entries. */
  to: v.array(v.string()),
  isOnTheWay: v.boolean(),
  /** What Tune has made of the run since the incident step last showed it. */
  edited: v.nullable(scenarioSchema),
});
const NO_TRIP = { from: '', title: '', to: [], isOnTheWay: false, edited: null };
const trip = new Kept('your-config/trip', tripSchema, NO_TRIP);

export function beginTrip({ title }: Scenario): void {
  trip.current = { ...NO_TRIP, from: entryName(), title };
}

/** Once the incident step is edited, a Tune that Forward leads to has an older incident. */
export function endTrip(): void {
  trip.current = NO_TRIP;
}

/** Only a Tune that one of our own buttons or links opens is part of the trip. */
export function leaveForTune(): void {
  trip.current = { ...trip.current, isOnTheWay: true };
}

export function arriveInTune({ title }: Scenario): void {
  if (!trip.current.isOnTheWay || title !== trip.current.title) return;
  trip.current = { ...trip.current, to: [...trip.current.to, entryName()], isOnTheWay: false };
}

export function isOnTrip(): boolean {
  return trip.current.to.includes(entryName());
}

export function noteEditInTune(edited: Scenario): void {
  if (isOnTrip()) trip.current = { ...trip.current, edited };
}

export function takeEditFromTune(): Scenario | null {
  const { from, edited } = trip.current;
  if (from !== entryName()) return null;
  trip.current = { ...trip.current, edited: null };
  return edited;
}
