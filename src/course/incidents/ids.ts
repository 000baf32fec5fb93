import type { Incident } from './incident';

/** Each names a file in `cases/`. They are in links and in stored progress. */
export const INCIDENT_IDS = [
  'never-opens',
  'opens-early',
  'stuck-half-open',
  'never-closes',
  'ignored-but-counted',
  'healthy-but-open',
  'sentinel-never-opens',
  'five-in-eighty',
  'one-shard-opens-all',
  'timeouts-out-of-order',
];

export async function loadIncident(id: string): Promise<Incident> {
  const { incident } = (await import(`./cases/${id}.ts`)) as { incident: Incident };
  return incident;
}
