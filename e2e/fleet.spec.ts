import { expectAccessible } from './support/accessibility';
import { breakerState, openFold, openPreset, panel, seek } from './support/playground';
import { expect, test } from './support/test';

test('a click shows one instance’s breaker, and it rewinds and survives a reload', async ({
  page,
}) => {
  await openPreset(page, 'fleet', 11_000);
  await expect(breakerState(page)).toContainText('OPEN');
  await page.getByRole('button', { name: 'Instance 12 CLOSED' }).click();
  await expect(breakerState(page)).toContainText('CLOSED');
  await seek(page, 0);
  await expect(panel(page, 'Instances')).not.toContainText('OPEN');
  await expect(page).toHaveURL(/s=v2/);
  await page.reload();
  await expect(page.getByText('Shown: Instance 12')).toBeVisible();
});

test('a click breaks one replica, and outlier ejection takes it out', async ({ page }) => {
  await openPreset(page, 'fleet', 0);
  const replica = panel(page, 'Hosts').getByRole('button', { name: /Replica 2/ });
  await replica.click();
  await expect(replica).toContainText('Down');
  await expect(panel(page, 'Hosts').getByText('Healthy')).toHaveCount(3);
  await openFold(page, 'Timeout, bulkhead, retry');
  await page.getByLabel('Outlier ejection').check();
  await seek(page, 27_000);
  await expect(panel(page, 'Hosts')).toContainText('ejected by');
});

test('a restart closes one instance’s breaker, and it survives a reload and rewinds', async ({
  page,
}) => {
  await openPreset(page, 'fleet', 11_000);
  await page.getByRole('button', { name: 'Restart it' }).click();
  await expect(breakerState(page)).toContainText('CLOSED');
  await expect(page.getByRole('button', { name: 'Instance 2 OPEN' })).toBeVisible();
  await expect(page).toHaveURL(/s=v2/);
  await page.reload();
  await expect(breakerState(page)).toContainText('CLOSED');
  await seek(page, 10_900);
  await expect(breakerState(page)).toContainText('OPEN');
});

test('the load and the users are shown beside the same run with no breaker', async ({ page }) => {
  await openPreset(page, 'fleet', 20_000);
  await expect(page.getByText('With no breaker: 0% succeed')).toBeVisible();
  const rates = await panel(page, 'Load on inventory')
    .getByText(/^[\d.]+ calls\/s$/)
    .allTextContents();
  const [guarded, unguarded] = rates.map(parseFloat);
  expect(guarded).toBeLessThan(unguarded / 2);
  await seek(page, 7000);
  await expect(page.getByText('With no breaker: 100% succeed')).toBeVisible();
});

test('a phone shows the hint and every host @full', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('./#/playground?preset=fleet');
  await expect(page.getByRole('button', { name: /Replica 4/ })).toBeInViewport({ ratio: 1 });
  await expect(page.getByText('Each instance has its own breaker')).toBeInViewport();
  await expectAccessible(page);
});
