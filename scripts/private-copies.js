import { dirname, relative } from 'node:path';

const MARK = '?copy-for=';

/**
 * Gives each folder that imports one of these packages its own copy. Each D3 package is a single
 * file, so all that any screen uses of it would land in one chunk, which every screen that uses a
 * line of it must load: 8 kB of colours and number formats for a picture of buckets.
 *
 * @param {string[]} packages
 * @returns {import('vite').Plugin}
 */
export function privateCopies(packages) {
  return {
    name: 'private-copies',
    apply: 'build',
    enforce: 'pre',
    async resolveId(source, importer) {
      if (!packages.includes(source)) return null;
      const [file, inheritedOwner] = importer.split(MARK);
      const owner = inheritedOwner ?? relative('.', dirname(file));
      const resolved = await this.resolve(source, file);
      return { ...resolved, id: resolved.id + MARK + owner };
    },
  };
}
