import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test, visit } from './support/offline';
import { expect } from './support/test';

const VALUE_IMPORT = /^\s*import (?!type )[^;']*'((?:@[\w-]+\/)?[\w-]+)[/']/gm;

function packagesImportedIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(ts|svelte)$/.test(path) && !/\.test\.ts$|fixtures/.test(path))
    .flatMap((path) => [...readFileSync(join(folder, path), 'utf8').matchAll(VALUE_IMPORT)])
    .map(([, name]) => name);
}

function noticesIn(text: string): Record<string, string> {
  const sections = text.split(/^## (?=\S+ - \d)/m).slice(1);
  return Object.fromEntries(sections.map((section) => [section.split(' ')[0], section]));
}

test.use({ serviceWorkers: 'allow' });

test('the site and the command carry the notice of every package in them', () => {
  const site = noticesIn(readFileSync('dist/site/licenses.txt', 'utf8'));
  const command = noticesIn(readFileSync('dist/cli/licenses.txt', 'utf8'));

  const inWorkers = ['sucrase', 'quickjs-emscripten-core', 'workbox-precaching', 'workbox-core'];
  expect(Object.keys(site)).toEqual(expect.arrayContaining(['svelte', 'vite', ...inWorkers]));
  expect(site['@jitl/quickjs-wasmfile-release-sync']).toContain('Fabrice Bellard');
  expect(Object.keys(command)).toEqual(
    expect.arrayContaining(['xstate', ...packagesImportedIn('src/cli')]),
  );
  expect(packagesImportedIn('src').filter((name) => !site[name] && !command[name])).toEqual([]);
  for (const notice of [...Object.values(site), ...Object.values(command)]) {
    expect(notice).toMatch(/copyright/i);
  }
});

test('the front page links to the notices, which open offline too @full', async ({
  page,
  host,
}) => {
  await visit(page, host.url);
  host.connection = 'down';
  await page.getByRole('link', { name: 'Open-source licences' }).click();
  await expect(page).toHaveURL(`${host.url}licenses.txt`);
  await expect(page.locator('body')).toContainText('## workbox-core');
});
