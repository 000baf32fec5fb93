/**
 * Writes the notices of the packages in the site into one file. The page, each worker and the
 * service worker are separate builds, and Vite's own `build.license` sees only the first.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import license from 'rollup-plugin-license';
import { LICENSES_FILE } from '../src/player/licenses-file.ts';

/** Few hosts name a text file's encoding, so it starts with a byte order mark. */
const HEADING = '\uFEFF# Licenses\n\nBreaker Lab bundles these packages.\n';

/** The bundlers add a few helpers of their own, which belong to no module. */
const BUNDLERS = { vite: 'LICENSE.md', rolldown: 'LICENSE' };

function bundlerNotice([name, file]) {
  const fromVite = createRequire(createRequire(import.meta.url).resolve('vite'));
  const manifest = fromVite.resolve(`${name}/package.json`);
  const text = readFileSync(join(dirname(manifest), file), 'utf8');
  return { ...fromVite(manifest), licenseText: text.split('# Licenses of bundled')[0] };
}

function section({ name, version, license, licenseText, noticeText }) {
  if (!licenseText) throw new Error(`${name} is bundled, but has no licence file to pass on.`);
  const texts = [licenseText, noticeText].filter(Boolean).map((text) => text.trim());
  return `\n## ${name} - ${version} (${license})\n\n${texts.join('\n\n')}\n`;
}

/** Shared by all the builds, so each one that writes the file adds to those before it. */
const sections = new Set(Object.entries(BUNDLERS).map(bundlerNotice).map(section));

function collect() {
  const output = (packages) => packages.forEach((each) => sections.add(section(each)));
  return license({ sourcemap: false, thirdParty: { multipleVersions: true, output } });
}

export function licenses() {
  return {
    ...collect(),
    apply: 'build',
    config: () => ({ worker: { plugins: () => [collect()] } }),
    writeBundle({ dir }) {
      writeFileSync(join(dir, LICENSES_FILE), HEADING + [...sections].sort().join(''));
    },
  };
}
