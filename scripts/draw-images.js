/** Redraws the PNG icons from public/icon.svg, and the link preview from the app at a given URL. */
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser } from './find-browser.js';

const ICON = readFileSync('public/icon.svg', 'utf8');
const ICON_BACKGROUND = '#172033';
/** An instant at which the breaker has just opened and its window is full. */
const MOMENT = { route: '#/playground?preset=outage', playheadMs: 6950 };
const PREVIEW = { viewport: { width: 1500, height: 788 }, locale: 'en-US', deviceScaleFactor: 0.8 };

/** Phones cut their own shape out of a full icon, so it has a margin and no rounded corners. */
async function drawIcon(browser, name, size, { isFull = false } = {}) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const style = isFull ? `margin: 10%; background: ${ICON_BACKGROUND}` : 'margin: 0';
  await page.setContent(`<!doctype html><body style="${style}">${ICON}</body>`);
  await page.screenshot({ path: `public/${name}.png`, omitBackground: !isFull });
}

async function drawPreview(browser, appUrl) {
  const page = await browser.newPage(PREVIEW);
  // A still should catch no slot halfway through its move.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(new URL(MOMENT.route, appUrl).href);
  // The settings load after the stage.
  await page.locator('.sidebar').getByRole('slider').first().waitFor();
  const timeline = page.getByRole('slider').last();
  await timeline.fill(String(MOMENT.playheadMs));
  await timeline.blur();
  await page.screenshot({ path: 'public/preview.png' });
}

const [appUrl] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath: findBrowser() });
try {
  await drawIcon(browser, 'icon-192', 192);
  await drawIcon(browser, 'icon-512', 512);
  await drawIcon(browser, 'icon-full', 512, { isFull: true });
  if (appUrl) await drawPreview(browser, appUrl);
} finally {
  await browser.close();
}
