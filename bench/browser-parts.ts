/** The parts that run the built site in Chromium. */
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { chromium } from '@playwright/test';
import { findBrowser } from '../scripts/find-browser.js';
import { createSiteServer } from '../src/cli/site-server';
import { pageLines } from './page';
import { phoneLines } from './phone';
import { wordsLines } from './words';
import { printParts } from './report';
import { sizeLines } from './size';
import { sweepLines } from './sweep';

const server = createSiteServer(resolve('dist'));
await once(server.listen(0, '127.0.0.1'), 'listening');
const dist = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
const browser = await chromium.launch({ executablePath: findBrowser() });

try {
  await printParts({
    page: () => pageLines(browser, `${dist}/site/`),
    phone: () => phoneLines(browser, `${dist}/site/`, `${dist}/bench/plain.html`),
    words: () => wordsLines(browser, dist),
    size: () => sizeLines(browser, `${dist}/site/`),
    sweep: () => sweepLines(browser, `${dist}/bench/sweep/`),
  });
  console.log(`\nChromium ${browser.version()}`);
} finally {
  await browser.close();
  server.close();
}
