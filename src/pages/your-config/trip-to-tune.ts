/** Joins an incident step's history entry to the Tune that it led to, so that Back loses no edit. */
import * as v from 'valibot';
import { entryName } from '../../player/history-entry';
import { Kept } from '../../player/kept.svelte';
import type { Scenario } from '../../scenario/scenario';
import { scenarioSchema } from './kept-case';

const tripSchema = v.object({
  from: v.string(),
  /** Null until Tune has opened. */
  to: v.nullable(v.string()),
  /** What Tune has made of the run since the incident step last showed it. */
  edited: v.nullable(scenarioSchema),
});
const trip = new Kept('your-config/trip', tripSchema, { from: '', to: '', edited: null });

export function leaveForTune(): void {
  trip.current = { from: entryName(), to: null, edited: null };
}

/** The path's own link opens Tune in a new entry, on the same trip. */
export function returnToTune(): void {
  trip.current = { ...trip.current, to: null };
}

export function arriveInTune(): void {
  if (trip.current.to === null) trip.current = { ...trip.current, to: entryName() };
}

export function noteEditInTune(edited: Scenario): void {
  if (trip.current.to === entryName()) trip.current = { ...trip.current, edited };
}

export function takeEditFromTune(): Scenario | null {
  const { from, edited } = trip.current;
  if (from !== entryName()) return null;
  trip.current = { ...trip.current, edited: null };
  return edited;
}
