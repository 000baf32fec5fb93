/** Writes a breaker and its guards in the formats of its library's `config/write.ts`, if any. */
import type { BreakerSpec } from '../breaker/libraries';
import type { ExportedText, Writer } from '../config/exported';
import type { Guards } from '../scenario/scenario';

const FILES = import.meta.glob<Writer[]>('./*/config/write.ts', { eager: true, import: 'default' });

export function exportConfigs(
  spec: BreakerSpec,
  guards: Guards,
): (Omit<Writer, 'write'> & ExportedText)[] {
  const writers = FILES[`./${spec.library}/config/write.ts`] ?? [];
  return writers.map(({ write, ...file }) => ({ ...file, ...write(spec, guards) }));
}
