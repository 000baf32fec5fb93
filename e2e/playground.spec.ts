import {
  breakerState,
  button,
  openFold,
  openPreset,
  panel,
  seek,
  send,
  sentence,
  timeline,
  total,
  typeValue,
} from './support/playground';
import { expect, fullUnless, test } from './support/test';

test('it opens already moving, and nothing fails by itself', async ({ page }) => {
  await page.goto('./#/playground');
  await expect(button(page, 'Pause')).toBeVisible();
  await expect(total(page, 'succeeded')).not.toHaveText('0');
  await timeline(page).press('End');
  await expect(button(page, 'Play')).toBeVisible();
  await expect(total(page, 'failed')).toHaveText('0');
  await expect(breakerState(page)).toHaveText('CLOSED');
});

test('by hand: four failures do nothing, a success opens it, three probes close it @full', async ({
  page,
}) => {
  await openPreset(page, 'by-hand');
  for (let failures = 0; failures < 4; failures += 1) await send(page, 'Send failure');
  await expect(breakerState(page)).toHaveText('CLOSED');
  await expect(panel(page, 'Should it open?')).toContainText('4 of 5');

  await send(page, 'Send success');
  await expect(breakerState(page)).toHaveText('OPEN');
  await expect(sentence(page)).toContainText('4 of 5 failed = 80% reaches 50%');
  await send(page, 'Send success');
  await expect(sentence(page)).toContainText('rejected at once');

  await button(page, 'Next change').click();
  await expect(breakerState(page)).toHaveText('OPEN');
  await expect(sentence(page)).toContainText('only the next call');

  await send(page, 'Send success');
  await expect(breakerState(page)).toHaveText('HALF_OPEN');
  await expect(panel(page, 'Should it open again?')).toContainText('1 back · 0 out · 2 left');
  await send(page, 'Send success');
  await send(page, 'Send success');
  await expect(breakerState(page)).toHaveText('CLOSED');
});

test('the transport steps, jumps and rewinds @full', async ({ page }) => {
  await openPreset(page, 'outage');
  await button(page, 'Next change').click();
  await expect(timeline(page)).toHaveValue('6800');
  await expect(breakerState(page)).toHaveText('OPEN');
  await button(page, 'Step back').click();
  await expect(timeline(page)).toHaveValue('6500');
  await expect(breakerState(page)).toHaveText('CLOSED');
  await button(page, 'Step forward').click();
  await expect(breakerState(page)).toHaveText('OPEN');
});

test('a row of the event log jumps to its moment', async ({ page }) => {
  await openPreset(page, 'outage', 25_000);
  await button(page, 'Event log').click();
  await page.getByRole('checkbox', { name: 'State changes only' }).check();
  await page.getByRole('button', { name: /^12\.000 s/ }).click();
  await expect(timeline(page)).toHaveValue('12000');
  await expect(breakerState(page)).toHaveText('HALF_OPEN');
});

test('a click on a slot flips its call and changes the run, and undo takes it back', async ({
  page,
}) => {
  await openPreset(page, 'outage', 6400);
  const ring = panel(page, 'Ring buffer');
  await expect(ring).toContainText('4 / 10');
  const box = await ring.locator('circle.target').boundingBox();
  await page.mouse.click(box.x + box.width * 0.9, box.y + box.height / 2);
  await expect(breakerState(page)).toHaveText('OPEN');
  await button(page, 'Undo').click();
  await expect(breakerState(page)).toHaveText('CLOSED');

  await ring.getByRole('button', { name: /^Flip slot 0/ }).press('ArrowRight');
  await ring.getByRole('button', { name: /^Flip slot 1/ }).press('Enter');
  await expect(breakerState(page)).toHaveText('OPEN');
});

test('a click on a call in flight fails it', async ({ page }) => {
  await openPreset(page, 'outage', 700);
  const track = page.getByRole('img', { name: /^Calls to inventory/ });
  await track.locator('g[transform*=scale]').last().hover();
  await expect(page.getByText('Click to fail call 1')).toBeVisible();
  await page.mouse.down();
  await page.mouse.up();
  await seek(page, 1300);
  await expect(total(page, 'failed')).toHaveText('1');
});

test('every injection has a key @full', async ({ page }) => {
  await openPreset(page, 'by-hand');
  await page.keyboard.press('b');
  await expect(total(page, 'succeeded')).toHaveText('20');
  await page.keyboard.press('r');
  await expect(total(page, 'failed')).toHaveText('1');
  await page.keyboard.press('e');
  await expect(total(page, 'failed')).toHaveText('2');
  await page.keyboard.press('h');
  await expect(page.getByText('1 hung')).toBeVisible();
  await page.keyboard.press('4');
  await expect(button(page, 'Heal service')).toBeVisible();
  await page.keyboard.press('z');
  await expect(button(page, 'Break service')).toBeVisible();
});

test('a setting replays the run, a drag is one edit, and a bad value is refused', async ({
  page,
}) => {
  await openPreset(page, 'cold-start', 3000);
  await expect(breakerState(page)).toHaveText('OPEN');
  const box = await page.getByRole('slider', { name: 'Minimum calls' }).boundingBox();
  await page.mouse.move(box.x + 8, box.y + 12);
  await page.mouse.down();
  await page.mouse.move(box.x + 90, box.y + 12, { steps: 6 });
  await page.mouse.up();
  await expect(breakerState(page)).toHaveText('CLOSED');
  await button(page, 'Undo').click();
  await expect(breakerState(page)).toHaveText('OPEN');
  await expect(button(page, 'Undo')).toBeDisabled();
  await expect(button(page, 'Undo')).toBeFocused();

  await typeValue(page, 'Failure threshold', '150');
  await expect(page.getByRole('alert')).toHaveText('Enter a number from 1 to 100.');
});

test('an operator can force it open and reset it @full', async ({ page }) => {
  await openPreset(page, 'by-hand');
  await button(page, 'More').click();
  await button(page, 'FORCED_OPEN').click();
  await expect(breakerState(page)).toHaveText('FORCED_OPEN');
  await button(page, 'Reset (CLOSED)').click();
  await expect(breakerState(page)).toHaveText('CLOSED');
});

test('switching library keeps the run and shows that library’s own rule', async ({ page }) => {
  await openPreset(page, 'outage', 3000);
  const diagram = panel(page, 'State machine');
  await page.getByRole('radio', { name: 'Sentinel' }).check();
  await expect(diagram).toContainText('rate > 50%');
  await expect(panel(page, 'LeapArray')).toContainText('floor(3000 / 10000) % 1');
  await expect(total(page, 'succeeded')).toHaveText('4');

  await page.getByRole('radio', { name: 'Hystrix' }).check();
  await expect(diagram).toContainText('no HALF_OPEN');
  await expect(page.getByText('Hystrix is no longer developed')).toBeVisible();
  await page.getByRole('radio', { name: 'Resilience4j' }).check();
  await expect(panel(page, 'Ring buffer')).toContainText('last 10 calls');
});

test('Sentinel takes a pushed rule at the playhead, and labels several buckets @full', async ({
  page,
}) => {
  await openPreset(page, 'sentinel', 8000);
  await expect(breakerState(page)).toHaveText('OPEN');
  await button(page, 'Push rule').click();
  await page.getByRole('dialog').getByRole('radio', { name: 'Error count' }).check();
  await button(page, 'Push at the playhead').click();
  await expect(breakerState(page)).toHaveText('CLOSED');
  await seek(page, 7900);
  await expect(breakerState(page)).toHaveText('OPEN');

  await openFold(page, 'Several buckets');
  await typeValue(page, 'Buckets', '4');
  await expect(panel(page, 'LeapArray')).toContainText('teaching only');
});

test('a half-made rule outlives a stray click and a reload, until it is started over @full', async ({
  page,
}) => {
  const errorCount = page.getByRole('dialog').getByRole('radio', { name: 'Error count' });
  await openPreset(page, 'sentinel', 8000);
  await button(page, 'Push rule').click();
  await expect(button(page, 'Start over')).toBeDisabled();
  await errorCount.check();
  await page.mouse.click(5, 5);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(breakerState(page)).toHaveText('OPEN');

  await page.reload();
  await button(page, 'Push rule').click();
  await expect(errorCount).toBeChecked();
  await button(page, 'Start over').click();
  await expect(errorCount).not.toBeChecked();
  await expect(button(page, 'Push at the playhead')).toBeFocused();
});

test('a guard is on the stage only while it is switched on @full', async ({ page }) => {
  await openPreset(page, 'stuck-half-open', 25_000);
  await expect(breakerState(page)).toHaveText('HALF_OPEN');
  await expect(panel(page, 'What users get')).toBeHidden();
  await openFold(page, 'Timeout, bulkhead, retry');
  await page.getByRole('checkbox', { name: 'Timeout' }).check();
  await expect(page.getByText('Timeout 1 s · 3 timed out')).toBeVisible();
  await expect(panel(page, 'What users get')).toBeVisible();
  await expect(breakerState(page)).toHaveText('CLOSED');
});

test('an ignored business error no longer opens it @full', async ({ page }) => {
  await openPreset(page, 'business-errors', 4000);
  await expect(breakerState(page)).toHaveText('OPEN');
  await button(page, 'Show the setting').click();
  await page.getByRole('combobox', { name: 'Ignore these' }).selectOption('OutOfStockException');
  await expect(page.getByRole('row', { name: /Business error/ })).toContainText('ignored');
  await expect(page.locator('[data-timeline-chart]')).not.toContainText('OPEN');
});

test('the chain’s hint leads to the database’s settings @full', async ({ page }) => {
  await openPreset(page, 'chain');
  await button(page, 'Show the setting').click();
  await expect(page.getByRole('combobox', { name: 'Dependency' }).locator(':checked')).toHaveText(
    'database',
  );
});

test('a breaker of its own saves payments from the comments’ outage @full', async ({ page }) => {
  await openPreset(page, 'shared-breaker', 15_000);
  await expect(total(page, 'rejected', 1)).not.toHaveText('0');
  await button(page, 'Watch payments').click();
  await page
    .getByRole('combobox', { name: 'Guarded by the breaker' })
    .selectOption('a new one of its own');
  await expect(total(page, 'rejected', 1)).toHaveText('0');
});

test('a new backup gets only the fallback’s calls, and counts them @full', async ({ page }) => {
  await openPreset(page, 'outage', 12_000);
  await openFold(page, 'Fallback');
  await page.getByLabel('When a call fails or is rejected').selectOption({ label: 'call another' });
  await expect(page.getByText(/^[1-9]\d* received, fallback calls included/)).toBeVisible();
  await expect(page.locator('[data-total=succeeded]').last()).toHaveAttribute('data-value', '0');
});

test('a faked success is counted as never made @full', async ({ page }) => {
  await openPreset(page, 'faked-payment', 30_000);
  await expect(page.getByText('31 confirmed, never made')).toBeVisible();
  await expect(total(page, 'succeeded')).toHaveText('27');
});

for (const viewport of [
  { width: 1440, height: 900 },
  { width: 1366, height: 768 },
]) {
  test(`the stage fits ${viewport.width}×${viewport.height}${fullUnless(viewport.width === 1366)}`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    for (const id of ['outage', 'time-window', 'cascade-protected', 'business-errors']) {
      await openPreset(page, id, 13_000);
      const height = await page.evaluate(() => document.documentElement.scrollHeight);
      expect(height, id).toBe(viewport.height);
    }
  });
}

test('the presenter mode drops the sidebar, shows a QR code and steps by page keys @full', async ({
  page,
}) => {
  await openPreset(page, 'outage', 6500);
  await button(page, 'Present').click();
  await expect(page.getByRole('slider', { name: 'Window size' })).toBeHidden();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(breakerState(page)).toHaveText('OPEN');
  await page.keyboard.press('PageUp');
  await expect(breakerState(page)).toHaveText('CLOSED');
  await button(page, 'Enlarge the code').click();
  const enlarged = page.getByRole('dialog').getByRole('img', { name: 'QR code' });
  await expect(enlarged).toBeInViewport({ ratio: 1 });
  expect((await enlarged.boundingBox())?.width).toBeGreaterThan(400);
  await page.keyboard.press('Escape');
  await expect(enlarged).toBeHidden();
  await expect(button(page, 'Leave')).toBeVisible();
  await expect(page.getByRole('dialog', { includeHidden: true })).toHaveCount(0);
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
  await expect(enlarged).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('slider', { name: 'Window size' })).toBeVisible();
});

test.describe('in a Chinese browser on a phone', () => {
  test.use({ locale: 'zh-CN', viewport: { width: 360, height: 740 }, hasTouch: true });

  test('the send buttons and the state stay in reach, and the language can be switched', async ({
    page,
  }) => {
    await page.goto('./#/playground?preset=cold-start');
    const state = page.getByRole('status', { name: '熔断器状态' });
    await panel(page, '该熔断吗？').scrollIntoViewIfNeeded();
    await expect(state).toBeInViewport();
    await expect(button(page, '发送失败')).toBeInViewport();
    await button(page, '设置').tap();
    await expect(page.getByRole('slider', { name: '最小调用数' })).toBeVisible();
    await button(page, '关闭').tap();

    await page.getByRole('button', { name: /^中\/EN/ }).tap();
    await button(page, 'English').tap();
    await page.reload();
    await expect(button(page, 'Send failure')).toBeVisible();
  });
});

test('leaving the event log gives the focus to its button @full', async ({ page }) => {
  await openPreset(page, 'outage', 3000);
  await button(page, 'Event log').click();
  await page.getByRole('button', { name: 'Back to settings' }).press('Enter');
  await expect(button(page, 'Event log')).toBeFocused();
});

test('a guard that is switched off and on comes back as it was @full', async ({ page }) => {
  await openPreset(page, 'cascade-protected');
  await openFold(page, 'Timeout, bulkhead, retry');
  const timeout = page.getByRole('checkbox', { name: 'Timeout' });
  await timeout.uncheck();
  await timeout.check();
  await expect(page.getByRole('radio', { name: 'Read timeout' })).toBeChecked();

  await timeout.uncheck();
  await page.reload();
  await timeout.check();
  await expect(page.getByRole('radio', { name: 'Read timeout' })).toBeChecked();
});

test('a refused name is forgotten with its row @full', async ({ page }) => {
  await openPreset(page, 'cascade-protected');
  await openFold(page, 'Threads and dependencies');
  const second = page.getByRole('textbox', { name: 'Name 2' });
  await second.fill('recommendations');
  await second.press('Enter');
  await expect(page.getByRole('alert')).toBeVisible();
  await button(page, 'Remove checkout').click();
  await expect(page.getByRole('alert')).toBeHidden();
});
