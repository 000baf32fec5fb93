/** A scroll only scrolls, and a key does what the page says, whatever was clicked before. */
import type { Locator, Page } from '@playwright/test';
import {
  breakerState,
  button,
  openFold,
  openPreset,
  panel,
  seek,
  timeline,
  total,
  typeValue,
} from './support/playground';
import { expect, test } from './support/test';

const SWIPE_STEPS = 8;

/** A real touch, from a share of the way across an element. With no distance it is a tap. */
async function touch(page: Page, target: Locator, share: number, { right = 0, down = 0 } = {}) {
  await target.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const box = await target.boundingBox();
  const [x, y] = [box.x + box.width * share, box.y + box.height / 2];
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await send('touchStart', [{ x, y }]);
  for (let step = 1; step <= SWIPE_STEPS && (right || down); step += 1) {
    const part = step / SWIPE_STEPS;
    await send('touchMove', [{ x: x + right * part, y: y + down * part }]);
  }
  await send('touchEnd', []);
  await session.detach();
}

/** Swipes, and waits until something has scrolled because of it and come to rest. */
async function scrollFrom(page: Page, target: Locator, share: number, down: number) {
  await target.evaluate(async (element) => {
    element.scrollIntoView({ block: 'center' });
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const { dataset } = document.body;
    dataset.scrolled = 'no';
    addEventListener('scrollend', () => (dataset.scrolled = 'yes'), { capture: true, once: true });
  });
  await touch(page, target, share, { down });
  await expect(page.locator('body')).toHaveAttribute('data-scrolled', 'yes');
}

/** A phone's playground fits the screen and has nothing to scroll. An embedded run is longer. */
const SCREENS = [
  {
    screen: 'the playground',
    open: (page: Page, t: number) => openPreset(page, 'outage', t),
    swipe: (page: Page, target: Locator, share: number, down: number) =>
      touch(page, target, share, { down }),
  },
  {
    screen: 'a run that scrolls',
    open: (page: Page, t: number) => openPreset(page, 'outage&embed=1', t),
    swipe: scrollFrom,
  },
];

/** A phone's playground has its totals in the menu. */
async function expectFailed(page: Page, count: number) {
  const isInMenu = await button(page, 'Settings').isVisible();
  if (isInMenu) {
    await button(page, 'More').click();
    await page.getByRole('radio', { name: 'Results' }).check();
  }
  await expect(total(page, 'failed')).toHaveText(String(count));
  if (isInMenu) await button(page, 'Close').click();
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  for (const { screen, open, swipe } of SCREENS) {
    test(`${screen}: a swipe leaves the timeline alone, and a tap or a drag seeks`, async ({
      page,
    }) => {
      await open(page, 3000);
      await swipe(page, timeline(page), 0.8, 120);
      await expect(page.locator('.clock')).toHaveText('3.000 s');
      await expect(timeline(page)).toHaveValue('3000');

      await touch(page, timeline(page), 0.5);
      await expect(page.locator('.clock')).toHaveText(/^1[45]\./);
      const { width } = await timeline(page).boundingBox();
      await touch(page, timeline(page), 0.1, { right: width * 0.7 });
      await expect(page.locator('.clock')).toHaveText(/^2\d\./);
    });

    test(`${screen}: a swipe leaves a call or a slot alone, and a tap changes it`, async ({
      page,
    }) => {
      await open(page, 3700);
      const track = page.getByRole('img', { name: /^Calls to inventory/ });
      const call = track.locator('g[transform*=scale]').last();
      const ring = panel(page, 'Ring buffer');
      await swipe(page, call, 0.5, -120);
      await swipe(page, ring.locator('circle.target'), 0.9, 120);
      await seek(page, 4400);
      await expectFailed(page, 0);

      await seek(page, 3700);
      await touch(page, call, 0.5);
      await seek(page, 4400);
      await expectFailed(page, 1);
      await touch(page, ring.locator('circle.target'), 0.9);
      await expectFailed(page, 2);
    });
  }

  test('a swipe over a setting scrolls, and a tap or a drag is one edit', async ({ page }) => {
    await openPreset(page, 'outage', 3000);
    await button(page, 'Settings').tap();
    const slider = page.getByRole('slider', { name: 'Failure threshold' });
    const typed = page.getByRole('textbox', { name: 'Failure threshold, typed value' });
    await scrollFrom(page, slider, 0.9, -120);
    await expect(typed).toHaveValue('50');

    await touch(page, slider, 0.95);
    await expect(typed).toHaveValue(/^(9\d|100)$/);
    const tapped = await typed.inputValue();
    await touch(page, slider, 0.7, { right: -200 });
    await expect(typed).toHaveValue(/^[12]?\d$/);
    await button(page, 'Close').tap();
    await page.keyboard.press('z');
    await button(page, 'Settings').tap();
    await expect(typed).toHaveValue(tapped);
  });

  test('a trap’s run opens in view', async ({ page }) => {
    await openPreset(page, 'cold-start');
    await button(page, 'Settings').tap();
    await page.locator('summary', { hasText: /trap/i }).tap();
    await page.locator('.traps li button').first().tap();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page).toHaveURL(/s=/);
    await expect(breakerState(page)).toBeInViewport();
  });
});

/** The list shows a choice at once, but its run opens only with the new address. */
const byHandHint = (page: Page) => page.getByText('every call is yours');

test('after a scenario is picked, letters send calls and load no other', async ({ page }) => {
  await openPreset(page, 'outage');
  const picker = page.getByRole('combobox').first();
  await picker.click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(picker).toHaveValue('by-hand');
  await byHandHint(page).waitFor();
  await page.keyboard.type('cfs');
  await expect(total(page, 'failed')).toHaveText('1');
  await expect(total(page, 'succeeded')).toHaveText('1');
  await expect(picker).toHaveValue('by-hand');
});

test('a select that Tab reached takes arrows and letters until it has been used @full', async ({
  page,
}) => {
  await openPreset(page, 'outage');
  const picker = page.getByRole('combobox').first();
  await picker.focus();
  await page.keyboard.press('f');
  await expect(picker).not.toHaveValue('outage');
  await page.keyboard.press('Home');
  await expect(picker).toHaveValue('healthy');
  await page.keyboard.press('ArrowDown');
  await expect(picker).toHaveValue('outage');
  await page.keyboard.press('ArrowDown');
  await expect(picker).toHaveValue('by-hand');
  await byHandHint(page).waitFor();
  await page.keyboard.press('f');
  await expect(total(page, 'failed')).toHaveText('1');
});

test('→ steps after a click on a service mode, and chooses one after Tab', async ({ page }) => {
  await openPreset(page, 'outage', 1000);
  const mode = (name) => page.getByRole('radio', { name, exact: true });
  await mode('Flaky').click();
  await page.keyboard.press('ArrowRight');
  await expect(timeline(page)).toHaveValue('1300');
  await expect(mode('Flaky')).toBeChecked();

  await button(page, 'Undo').focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowRight');
  await expect(mode('Slow')).toBeChecked();
  await expect(timeline(page)).toHaveValue('1300');
});

test('Space plays after a click on a toggle, and while presenting', async ({ page }) => {
  await openPreset(page, 'outage', 1000);
  await openFold(page, 'Timeout, bulkhead, retry');
  const toggle = page.getByRole('checkbox', { name: 'Timeout', exact: true });
  await toggle.click();
  await page.keyboard.press('Space');
  await button(page, 'Pause').click();
  await expect(toggle).toBeChecked();

  await button(page, 'Present').click();
  const code = page.getByRole('img', { name: 'QR code' });
  await expect(code).toBeVisible();
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
  await expect(code).toBeVisible();
});

test('Healthy heals a service whose error rate was typed in', async ({ page }) => {
  await openPreset(page, 'outage', 1000);
  await page.locator('summary', { hasText: /traffic/i }).click();
  await typeValue(page, 'Error rate', '100');
  await expect(page.getByRole('radio', { name: 'Down' })).toBeChecked();
  await expect(button(page, 'Heal service')).toBeVisible();
  await page.getByRole('radio', { name: 'Healthy' }).click();
  await expect(page.getByRole('textbox', { name: 'Error rate, typed value' })).toHaveValue('0');
});
