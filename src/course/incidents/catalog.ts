import { INCIDENT_IDS } from './ids';
import type { Incident } from './incident';

const FILES = import.meta.glob<Incident>('./cases/*.ts', { eager: true, import: 'incident' });

/** For the list. A page that shows one incident uses `loadIncident`. */
export const INCIDENTS: readonly Incident[] = INCIDENT_IDS.map((id) => FILES[`./cases/${id}.ts`]);
