/** Writes a breaker and its guards in the formats of its library's `config/write.ts`, if any. */
import type { BreakerSpec, Library } from '../breaker/libraries';
import type { ExportedText, Writer } from '../config/exported';
import type { Guards } from '../scenario/scenario';

const FILES = import.meta.glob<Writer[]>('./*/config/write.ts', { eager: true, import: 'default' });

export function writersOf(library: Library): Writer[] {
  return FILES[`./${library}/config/write.ts`] ?? [];
}

export function exportConfigs(
  spec: BreakerSpec,
  guards: Guards,
): (Pick<Writer, 'format' | 'label' | 'fileName'> & ExportedText)[] {
  return writersOf(spec.library).map(({ format, label, fileName, write }) => ({
    format,
    label,
    fileName,
    ...write(spec, guards),
  }));
}
