/** How soon the front page's words show on a slow link, and whether they then stay put. */
import { writeFileSync } from 'node:fs';
import type { Browser } from '@playwright/test';
import { STORY } from '../e2e/support/first-screen';
import { firstWordsMs, layoutShift } from './in-page';
import { percentile95, ratioLine, type Line } from './report';
import { newPhone, type Phone } from './slow-phone';

const LOADS = 20;
const SLOW_LINK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

async function firstVisit(browser: Browser, url: string): Promise<Phone> {
  const phone = await newPhone(browser);
  await phone.session.send('Network.enable');
  await phone.session.send('Network.emulateNetworkConditions', SLOW_LINK);
  await phone.page.goto(url, { waitUntil: 'commit' });
  return phone;
}

/** The same headings and paragraphs in English, with no styles or scripts. */
async function wordsAlone(browser: Browser, site: string): Promise<string> {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(site);
  const words = await page
    .locator('#built-story > [lang=en] :is(h1, h2, p)')
    .evaluateAll((all) =>
      all.map((each) => `<${each.tagName}>${each.textContent}</${each.tagName}>`),
    );
  await page.close();
  const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">';
  return `<!doctype html>${head}${words.join('')}`;
}

export async function* wordsLines(browser: Browser, dist: string): AsyncGenerator<Line> {
  const site = `${dist}/site/`;
  writeFileSync('dist/bench/words.html', await wordsAlone(browser, site));

  const [alone, ours, shifts]: number[][] = [[], [], []];
  for (let load = 0; load < LOADS; load += 1) {
    const { page: plain } = await firstVisit(browser, `${dist}/bench/words.html`);
    alone.push(await plain.evaluate(firstWordsMs));
    await plain.close();

    const { page } = await firstVisit(browser, site);
    ours.push(await page.evaluate(firstWordsMs));
    await page.locator(STORY).first().waitFor();
    shifts.push(await page.evaluate(layoutShift));
    await page.close();
  }

  const baseline = { name: 'those words alone', ms: percentile95(alone) };
  yield ratioLine('The front page’s words, on a slow link', percentile95(ours), baseline, 1.5);
  const shift = Math.max(...shifts);
  yield {
    what: 'Layout shift when the figures arrive',
    measured: shift.toFixed(4),
    baseline: '',
    target: '0',
    holds: shift === 0,
  };
}
