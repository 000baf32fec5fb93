/**
 * Walks the main journeys in the browsers that Playwright cannot drive as installed. It needs a
 * build. Arguments choose browsers or journeys by name: `webkit lesson drill`.
 */
import { mkdirSync, writeFileSync } from 'node:fs';
import { findFirefox, findWebKitDriver } from './find-browser.js';
import { openFirefox } from './journeys/firefox.js';
import { JOURNEYS } from './journeys/journeys.js';
import { Reader } from './journeys/reader.js';
import { serveWatchedSite } from './journeys/site.js';
import { openWebKit } from './journeys/webkit.js';

const SCREENSHOTS = 'test-results/journeys';
const WINDOW = { width: 1440, height: 900 };
const BROWSERS = {
  firefox: { find: findFirefox, open: openFirefox },
  webkit: { find: findWebKitDriver, open: openWebKit },
};

function stop(message) {
  console.error(message);
  process.exit(1);
}

function chosenFrom(choices, names) {
  const named = Object.keys(choices).filter((name) => names.includes(name));
  return named.length > 0 ? named : Object.keys(choices);
}

/** Each journey has a port, and so a storage and a service worker, of its own. */
async function passes(browser, browserName, name) {
  const site = await serveWatchedSite('dist/site');
  const reader = new Reader(browser, site.url);
  try {
    await JOURNEYS[name](reader);
    await reader.metNoErrors();
    console.log(`  ${name.padEnd(12)}passed`);
    return true;
  } catch (error) {
    console.log(`  ${name.padEnd(12)}FAILED: ${error.message}`);
    return false;
  } finally {
    writeFileSync(`${SCREENSHOTS}/${browserName}-${name}.png`, await browser.screenshot());
    await browser.goto('about:blank');
    site.close();
  }
}

const names = process.argv.slice(2);
const known = Object.keys({ ...BROWSERS, ...JOURNEYS });
const unknown = names.find((name) => !known.includes(name));
if (unknown) stop(`"${unknown}" is not one of ${known.join(', ')}.`);

const browserNames = chosenFrom(BROWSERS, names);
const missing = browserNames.find((name) => !BROWSERS[name].find());
if (missing) stop(`Could not find ${missing}. docs/hosting.md says how to install it.`);

mkdirSync(SCREENSHOTS, { recursive: true });
for (const browserName of browserNames) {
  const { find, open } = BROWSERS[browserName];
  const browser = await open(find(), WINDOW);
  try {
    console.log(browser.version);
    for (const name of chosenFrom(JOURNEYS, names)) {
      if (!(await passes(browser, browserName, name))) process.exitCode = 1;
    }
  } finally {
    await browser.close();
  }
}
console.log(`The last screen of each journey is in ${SCREENSHOTS}.`);
