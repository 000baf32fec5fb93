/**
 * Opens shared links in Firefox and Chromium, and compares the totals on the page with those of
 * `breaker-lab run`. It needs a build: in dist/, or in the folder given as its argument.
 */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { runnerImport } from 'vite';
import { findBrowser, findFirefox } from './find-browser.js';

const COMMAND = join(process.argv[2] ?? 'dist', 'cli', 'breaker-lab.js');
const TALLIES = ['succeeded', 'failed', 'rejected'];
const PATIENCE_MS = 60_000;
const POLL_MS = 200;

function totalsOfCommand(link) {
  const { dependencies } = JSON.parse(
    execFileSync(process.execPath, [COMMAND, 'run', link, '--json'], { encoding: 'utf8' }),
  );
  return dependencies.map((totals) => TALLIES.map((name) => totals[name]).join(' '));
}

/** A long run is worked out in slices, so the tallies climb before they settle. */
async function totalsOnPage(page, link, expected) {
  const read = () =>
    page.$$eval('[data-total]', (tallies) => tallies.map(({ dataset }) => dataset.value).join(' '));
  await page.goto('about:blank');
  await page.goto(link);
  const deadline = Date.now() + PATIENCE_MS;
  while ((await read()) !== expected && Date.now() < deadline) await delay(POLL_MS);
  await delay(POLL_MS);
  return read();
}

async function countDifferences(options, runs) {
  const browser = await puppeteer.launch({
    ...options,
    defaultViewport: { width: 1440, height: 900 },
  });
  try {
    console.log(`\n${await browser.version()}`);
    const page = await browser.newPage();
    let differences = 0;
    for (const { name, link, expected } of runs) {
      const found = await totalsOnPage(page, link, expected);
      const verdict = found === expected ? 'same' : `DIFFERS: the command has ${expected}`;
      console.log(`  ${name.padEnd(24)}${(found || 'no totals').padEnd(44)}${verdict}`);
      if (found !== expected) differences += 1;
    }
    return differences;
  } finally {
    await browser.close();
  }
}

const args = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
const browsers = [
  { browser: 'firefox', executablePath: findFirefox() },
  { browser: 'chrome', executablePath: findBrowser(), args },
];
if (browsers.some(({ executablePath }) => !executablePath)) {
  console.error('Put Firefox and Chromium on PATH, or set FIREFOX_PATH and CHROMIUM_PATH.');
  process.exit(1);
}

const { module: links } = await runnerImport('./scripts/check-browsers-links.ts');
const server = spawn(process.execPath, [COMMAND, '--port', '0'], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
try {
  const [siteUrl] = /http\S+/.exec((await once(server.stdout, 'data')).toString());
  const runs = links.RUNS.flatMap(({ name, payload, isChain }) => {
    const link = `${siteUrl}#/playground?s=${payload}`;
    const totals = totalsOfCommand(link);
    if (!isChain) return [{ name, link, expected: totals.join(' ') }];
    // A chain shows the totals of one hop at a time.
    return totals.map((expected, hop) => ({
      name: `${name}, hop ${hop + 1}`,
      link: `${link}&dependency=${hop}`,
      expected,
    }));
  });
  console.log(`Totals at the end of each run: ${TALLIES.join(', ')}, for each dependency.`);
  let differences = 0;
  for (const options of browsers) differences += await countDifferences(options, runs);
  console.log(`\n${runs.length} links, ${browsers.length} browsers, ${differences} differences.`);
  if (differences > 0) process.exitCode = 1;
} finally {
  server.kill();
}
