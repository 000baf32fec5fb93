/** Reads a file again with each likely slip put right, to learn which breakers it changes. */
import type { Reread } from '../analysis/diagnosis/slips';
import type { ConfigImport } from '../config/imported';
import { unlessRefused } from '../config/problems';
import { mended, mendOf, type Slip } from '../config/slips';
import type { ConfigSource } from '../config/source';
import { resolveConfig, type ImportOptions } from './import';

/** Each slip takes one more reading, on the page. What is left over stays a warning. */
const MOST_SLIPS = 10;
const MOST_KEYS_READ = 20_000;

export function rereadingsOf(
  source: ConfigSource,
  options: ImportOptions,
  { warnings }: ConfigImport,
): Reread[] {
  if (source.format === 'json') return [];
  const most = Math.min(MOST_SLIPS, Math.floor(MOST_KEYS_READ / source.properties.length));
  return warnings
    .flatMap((warning) => {
      const mend = mendOf(warning);
      return mend ? { slip: warning as Slip, mend } : [];
    })
    .slice(0, most)
    .flatMap(({ slip, mend }) => {
      const properties = mended(source.properties, slip, mend);
      const meant = unlessRefused(() => resolveConfig({ ...source, properties }, options));
      return meant ? { slip, breakers: meant.breakers } : [];
    });
}
