/** Records the READMEs' animations from the built app. It needs Chromium and ffmpeg. */
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { findBrowser, findFfmpeg } from './find-browser.js';

const TAKES = [
  { path: 'docs/breaker.gif', locale: 'en-US', break: 'Break service', heal: 'Heal service' },
  { path: 'docs/breaker.zh.gif', locale: 'zh-CN', break: '制造故障', heal: '恢复服务' },
];
const VIEWPORT = { width: 1280, height: 760 };
const FRAMES_A_SECOND = 10;
/** The page's time between frames, so the animation runs at one and a half times its speed. */
const STEP_MS = 150;
const LONGEST_SCENE_MS = 20_000;
/** One palette and no dithering keep flat colours flat, and the file small. */
const TO_GIF =
  'split[a][b];[a]palettegen=max_colors=96:stats_mode=full[p];[b][p]paletteuse=dither=none';

/** Runs in the page. Screenshots show no pointer, so a ring marks each click. */
function markClick(button) {
  button.style.boxShadow = '0 0 0 4px var(--focus)';
  setTimeout(() => (button.style.boxShadow = ''), 1200);
}

async function recordFrames(page, url, take) {
  const state = page.getByRole('status', { name: /^(Breaker state|熔断器状态)$/ });
  const frames = [];

  await page.clock.install({ time: 0 });
  await page.goto(`${url}#/playground?preset=healthy`);
  // The settings load after the stage.
  await page.locator('.sidebar').getByRole('slider').first().waitFor();
  await page.getByRole('slider').last().fill('3000');
  // From here the page's clock moves only between frames, however slow the machine is.
  await page.clock.pauseAt(3_600_000);
  await page.getByRole('button', { name: /^(Play|播放)$/ }).click();

  const sidebar = await page.locator('.sidebar').boundingBox();
  const x = Math.ceil(sidebar.x + sidebar.width);
  const y = Math.floor(sidebar.y) - 8;
  const clip = { x, y, width: VIEWPORT.width - x, height: VIEWPORT.height - y };

  async function film(durationMs) {
    for (let filmedMs = 0; filmedMs < durationMs; filmedMs += STEP_MS) {
      await page.clock.runFor(STEP_MS);
      frames.push(await page.screenshot({ clip, animations: 'disabled' }));
    }
  }

  async function filmUntil(wanted) {
    for (let filmedMs = 0; (await state.innerText()).trim() !== wanted; filmedMs += STEP_MS) {
      if (filmedMs > LONGEST_SCENE_MS) throw new Error(`The breaker never went ${wanted}.`);
      await film(STEP_MS);
    }
  }

  async function click(name) {
    const button = page.getByRole('button', { name, exact: true });
    await button.evaluate(markClick);
    await film(450);
    await button.click();
  }

  await film(1200);
  await click(take.break);
  await filmUntil('OPEN');
  await film(2400);
  await click(take.heal);
  await filmUntil('CLOSED');
  await film(2400);
  return frames;
}

const ffmpeg = findFfmpeg();
if (!ffmpeg) throw new Error('Put ffmpeg on PATH, or set FFMPEG_PATH.');

const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch({ executablePath: findBrowser() });
try {
  for (const take of TAKES) {
    const { path, locale } = take;
    const page = await browser.newPage({ viewport: VIEWPORT, locale, serviceWorkers: 'block' });
    const frames = await recordFrames(page, server.resolvedUrls.local[0], take);
    await page.close();
    const input = ['-f', 'image2pipe', '-framerate', String(FRAMES_A_SECOND), '-i', '-'];
    execFileSync(ffmpeg, ['-y', '-v', 'error', ...input, '-filter_complex', TO_GIF, path], {
      input: Buffer.concat(frames),
    });
    console.log(`${path}: ${frames.length} frames, ${Math.round(statSync(path).size / 1000)} kB`);
  }
} finally {
  await browser.close();
  await server.close();
}
