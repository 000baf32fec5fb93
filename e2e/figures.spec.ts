import { readFileSync } from 'node:fs';
import type { Frame, Locator, Page } from '@playwright/test';
import { breakerState, button, openFold, openPreset, seek } from './support/playground';
import { builtRelease, hostOnPlainHttp } from './support/static-host';
import { expect, test } from './support/test';

const PNG_WIDTH_OFFSET = 16;

test.use({ viewport: { width: 1280, height: 720 } });

async function boxOf(target: Locator) {
  const box = await target.boundingBox();
  if (!box) throw new Error('It is not on the page.');
  return box;
}

/** Pastes the code into an article on another site. */
async function publish(page: Page, code: string): Promise<Frame> {
  const body = `<link rel="icon" href="data:,"><body style="margin:0">${code}`;
  await page.route('http://blog.test/', (route) =>
    route.fulfill({ contentType: 'text/html; charset=utf-8', body }),
  );
  await page.goto('http://blog.test/');
  return page.frames()[1];
}

/** How far the figure scrolls, and how far its pictures reach out of their cards. */
function overflowOf(frame: Frame) {
  return frame.locator('.figure').evaluate((figure) => {
    const spills = [...figure.querySelectorAll('[data-picture]')].map((cell) => {
      const { bottom } = cell.querySelector('.content')!.getBoundingClientRect();
      return bottom - cell.getBoundingClientRect().bottom;
    });
    const scrolls = figure.scrollHeight - figure.clientHeight;
    return Math.floor(Math.max(0, scrolls, figure.scrollWidth - figure.clientWidth, ...spills));
  });
}

test('the code from Share fits another site’s page, narrow or wide @full', async ({
  page,
  context,
}) => {
  const host = await hostOnPlainHttp(context, builtRelease());
  await page.goto(`${host.url}#/playground?preset=outage`);
  await button(page, 'Share').click();
  await openFold(page, 'Embed');
  await page.getByRole('checkbox', { name: 'Sentence' }).check();
  await page.getByLabel('one control').selectOption('A slider for the time');
  await expect(page.frameLocator('[title=Preview]').getByRole('slider')).toBeVisible();

  const frame = await publish(page, await page.getByLabel('Iframe code').inputValue());
  await frame.getByRole('slider').fill('9000');
  await expect(frame.getByRole('status', { name: 'Breaker state' })).toHaveText('OPEN');
  await expect(frame.locator('button, input, select')).toHaveCount(1);
  await expect(frame.getByRole('link', { name: /Breaker Lab/ })).toHaveAttribute(
    'href',
    /^#\/playground\?s=[\w-]+&lang=en$/,
  );
  for (const width of [320, 1000]) {
    await page.setViewportSize({ width, height: 720 });
    await expect.poll(() => frame.evaluate(() => innerWidth)).toBe(width);
    await expect.poll(() => overflowOf(frame)).toBe(0);
  }
});

test('a lesson step’s figure has its task’s control, and a bad one says why @full', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./#/learn/three-states/2?figure=sentence&control=task2');
  await expect(breakerState(page)).toHaveText('CLOSED');
  await button(page, 'Send failure').click({ clickCount: 5 });
  await expect(breakerState(page)).toHaveText('OPEN');
  await page.goto('./#/learn/three-states/2?figure=ring');
  await expect(page.getByRole('alert')).toContainText('no picture “ring”');
});

test('a race in a narrow figure can be started again @full', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 484 });
  await page.goto('./#/learn/cas-race/3?figure=diagram');
  await button(page, 'Start again').click();
  await expect(page.getByRole('button', { name: /Step A/ })).toContainText('next: read');
  await expect.poll(() => overflowOf(page.mainFrame())).toBe(0);
});

test('a chain in a narrow figure shows its last service @full', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 420 });
  await page.goto('./#/playground?preset=chain&figure=flow');
  await expect(page.locator('.member').last()).toBeInViewport({ ratio: 1 });
});

test('Share leaves the run in reach, and its link follows the playhead @full', async ({ page }) => {
  await openPreset(page, 'outage', 2000);
  await button(page, 'Share').click();
  await openFold(page, 'QR code');
  await seek(page, 8000);
  const share = page.getByRole('dialog');
  await expect(share).toContainText('paused at 8.0 s');
  const { x, width } = await boxOf(share);
  expect((await boxOf(button(page, 'Play'))).x).toBeGreaterThan(x + width);
});

test('four lanes are presented on one screen, with a warning for a local code', async ({
  page,
}) => {
  await page.goto('./#/compare?preset=three-libraries');
  await button(page, 'Add lane').click();
  await button(page, 'Present').click();
  await expect(page.getByRole('note')).toContainText('local address');
  await seek(page, 0);
  await page.getByRole('note').click();
  await page.keyboard.press('PageDown');
  await expect(page.getByRole('region').first()).toContainText(/\bOPEN\b/);
  await expect(page.getByRole('region')).toHaveCount(4);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Present')).toBeFocused();
});

test('an upright tablet presents the run above the code @full', async ({ page }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await page.goto('./#/playground?preset=outage');
  await button(page, 'Present').click();
  await expect(button(page, 'Leave')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('slider', { name: 'Timeline' })).toBeInViewport();
});

test('a phone saves the same image as a laptop @full', async ({ page }) => {
  async function saved(): Promise<Buffer> {
    const download = page.waitForEvent('download');
    await button(page, 'Save image').click();
    return readFileSync(await (await download).path());
  }
  await page.goto('./#/compare?preset=three-libraries');
  await expect(page.locator('[data-timeline-chart]')).toContainText('First difference');
  const onLaptop = await saved();
  expect(onLaptop.readUInt32BE(PNG_WIDTH_OFFSET)).toBe(1896);
  await page.setViewportSize({ width: 360, height: 740 });
  expect((await saved()).equals(onLaptop)).toBe(true);
});

test('Learn pictures every lesson without loading one, and offers the next step', async ({
  page,
}) => {
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.setViewportSize({ width: 360, height: 600 });
  await page.goto('./#/learn');
  await expect(page.locator('[data-sketch=tuning] path').first()).toBeAttached();
  await expect(page.getByRole('link', { name: 'Start the lesson' })).toBeInViewport({ ratio: 1 });
  expect(requested.filter((url) => /assets\/(tuning|three-states)-/.test(url))).toEqual([]);

  await page.goto('./#/learn/retries/3');
  await page.getByRole('link', { name: 'All lessons' }).click();
  await expect(page.getByRole('link', { name: 'Continue' })).toHaveAttribute(
    'href',
    '#/learn/retries/3',
  );
});
