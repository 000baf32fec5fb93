import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { enter, phaseRows, phaseTable } from './support/incident';
import { button, openFold, openPreset, send, timeline } from './support/playground';
import { expect, test } from './support/test';

const METRICS = readFileSync('src/analysis/incident/metrics/fixtures/payments.csv', 'utf8');
const PAYMENTS = [
  '0:00 | 200 | 400 ms | 1%',
  '5:00 | 200 | 3 s | 20%',
  '12:00 | 200 | 400 ms | 1%',
];

const editor = (page: Page) => page.getByRole('group', { name: 'Incident' });

async function openExample(page: Page): Promise<void> {
  await page.goto('./#/config');
  await button(page, 'Try an example').click();
  await button(page, 'Next: your incident').click();
  await expect(phaseTable(page)).toBeVisible();
}

test("an import's outage can be removed in the playground, and brought back", async ({ page }) => {
  await page.goto('./#/config');
  await button(page, 'Try an example').click();
  await button(page, 'Run this breaker').click();
  await openFold(page, 'Incident and timeline');
  const chart = page.locator('[data-timeline-chart]');
  await expect(chart).toContainText('outage');
  await button(page, 'Remove phase 2').click();
  await expect(chart).not.toContainText('outage');
  await editor(page).getByRole('button', { name: 'Undo' }).click();
  await expect(chart).toContainText('outage');
});

test('Next stays for a mistyped value, and rows that are pushed along say so', async ({ page }) => {
  await openExample(page);
  await enter(page, 'From, phase 2', '9:00');
  await expect(editor(page).getByRole('status')).toContainText('moved 7:00 later');

  await page.getByRole('textbox', { name: 'Errors, phase 2' }).fill('9o');
  await button(page, 'Next: tune for it').click();
  await expect(page.getByRole('alert')).toContainText('“9o”');
  await expect(page).toHaveURL(/config\/incident/);
  await button(page, 'Next: tune for it').click();
  await expect(page).toHaveURL(/#\/tune/);
});

test('a call sent by hand can be moved, changed and removed @full', async ({ page }) => {
  await openPreset(page, 'healthy');
  await send(page, 'Send failure');
  await openFold(page, 'Incident and timeline');
  await enter(page, 'Time of action 1', '0:44.567');
  const time = page.getByRole('textbox', { name: 'Time of action 1' });
  expect(await time.evaluate((field) => field.scrollWidth - field.clientWidth)).toBe(0);
  await enter(page, 'Time of action 1', '0:45');
  await expect(timeline(page)).toHaveAttribute('max', /^(45|[5-9]\d|\d{3,})000$/);
  await page.getByRole('combobox', { name: 'Action 1' }).selectOption('Send slow call');
  await button(page, 'Remove action 1').click();
  await expect(editor(page).getByRole('listitem')).toHaveCount(0);
  await page.keyboard.press('Enter');
  const action = page.getByRole('combobox', { name: 'Action 1' });
  await expect(action.locator(':checked')).toHaveText('Send slow call');
  await expectAccessible(page);
  await send(page, 'Send success');
  await expect(editor(page).getByRole('button', { name: 'Undo' })).toBeDisabled();
});

test('a pushed rule can be changed, which outlives a reload and can be undone @full', async ({
  page,
}) => {
  const strategy = (name: string) => page.getByRole('dialog').getByRole('radio', { name });
  await openPreset(page, 'sentinel', 8000);
  await button(page, 'Push rule').click();
  await strategy('Error count').check();
  await button(page, 'Push at the playhead').click();
  await openFold(page, 'Incident and timeline');

  async function changeRule(from: string, to: string): Promise<void> {
    await button(page, 'Push a new rule…').click();
    await expect(strategy(from)).toBeChecked();
    await strategy(to).check();
    await button(page, 'Save the rule').click();
  }
  await changeRule('Error count', 'Error ratio');
  await editor(page).getByRole('button', { name: 'Undo' }).click();
  await changeRule('Error count', 'Error ratio');
  await page.reload();
  await button(page, 'Push a new rule…').click();
  await expect(strategy('Error ratio')).toBeChecked();
  await expect(editor(page).getByRole('listitem')).toHaveCount(1);
  await expectAccessible(page);
});

test("Compare's lanes share the incident @full", async ({ page }) => {
  await page.goto('./#/compare');
  await page.locator('main button[aria-expanded]').first().click();
  await openFold(page, 'Incident and timeline');
  await enter(page, 'End of the run', '10:00');
  await expect(timeline(page)).toHaveAttribute('max', '600000');
});

test('a wrong figure is named and not taken @full', async ({ page }) => {
  await openExample(page);
  const before = await phaseRows(page);
  await enter(page, 'Median latency, phase 2', '3000');
  await expect(page.getByRole('alert')).toContainText('“3000”. Enter a time with its unit');
  await enter(page, 'From, phase 3', '1:00');
  await expect(page.getByRole('alert')).toContainText('Enter a time after 2:00');
  expect(await phaseRows(page)).toEqual(before);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('pasted metrics become phases once their columns are confirmed', async ({ page }) => {
    await openExample(page);
    await button(page, 'Paste metrics').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('textbox').fill(METRICS.replace('Error rate (%)', 'Errors/s'));
    await expect(dialog.getByRole('status')).toHaveText('15 rows became 3 phases.');
    await expect(dialog.locator('figure')).toContainText('0.5% – 10%');
    await dialog.getByRole('combobox', { name: 'Errors, unit' }).selectOption('failed, 0–100%');
    await expectAccessible(page);
    await button(page, 'Use these phases').click();
    await expect.poll(() => phaseRows(page)).toEqual(PAYMENTS);
    await expectNoSidewaysScroll(page);
  });
});

test('pasted metrics and their units outlive a reload, and other text does not @full', async ({
  page,
}) => {
  const dialog = page.getByRole('dialog');
  const unit = dialog.getByRole('combobox', { name: 'Errors, unit' });
  const table = METRICS.replace('Error rate (%)', 'Errors/s');
  await openExample(page);
  await button(page, 'Paste metrics').click();
  await dialog.getByRole('textbox').fill(table);
  await unit.selectOption('failed, 0–100%');
  await page.goBack();
  await expect(button(page, 'Paste metrics')).toBeHidden();
  await page.goForward();
  await expect(button(page, 'Paste metrics')).toBeVisible();
  await page.reload();
  await button(page, 'Paste metrics').click();
  await expect(dialog.getByRole('textbox')).toHaveValue(table);
  await expect(unit).toHaveValue('percent');

  await dialog.getByRole('textbox').fill('timeout,password\n5,hunter2\n');
  await expect(dialog.getByRole('alert')).toBeVisible();
  await page.reload();
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toMatch(
    /hunter2|Errors\/s/,
  );
});

test('a long table is read in a worker, and its choices keep the focus meanwhile', async ({
  page,
}) => {
  const rows = Array.from(
    { length: 10_000 },
    (_, second) => `${second},200,${second < 600 ? 400 : 900},1`,
  );
  const buffer = Buffer.from(['Time (s),Requests/s,p50 (ms),Errors (%)', ...rows].join('\n'));
  const dialog = page.getByRole('dialog');
  const unit = dialog.getByRole('combobox', { name: 'Traffic, unit' });
  await openExample(page);
  await button(page, 'Paste metrics').click();
  const started = page.waitForEvent('worker', (worker) => worker.url().includes('metrics-worker'));
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'day.csv', mimeType: 'text/csv', buffer });
  await started;
  await expect(dialog.getByRole('status')).toHaveText('10,000 rows became 2 phases.');

  await unit.focus();
  await unit.selectOption('calls a minute');
  await expect(dialog.locator('figure')).toContainText('3.3 / s');
  await expect(unit).toBeFocused();
  await expect(unit).toHaveValue('perMinute');
});

test('a dropped file is read, in UTF-16 too, but not past 5 MB @full', async ({ page }) => {
  await openPreset(page, 'healthy');
  await openFold(page, 'Incident and timeline');
  const bytes = [...Buffer.from(`\uFEFF${METRICS.replaceAll(',', '\t')}`, 'utf16le')];
  const dataTransfer = await page.evaluateHandle((contents) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(contents)], 'panel.csv'));
    return transfer;
  }, bytes);
  await phaseTable(page).dispatchEvent('drop', { dataTransfer });
  await button(page, 'Use these phases').click();
  await expect.poll(() => phaseRows(page)).toEqual(PAYMENTS);

  await button(page, 'Paste metrics').click();
  const buffer = Buffer.alloc(5 * 1024 * 1024 + 1, '1,2\n');
  await page
    .getByRole('dialog')
    .locator('input[type=file]')
    .setInputFiles({ name: 'week.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByRole('alert')).toContainText('over 5 MB');
  await expect(button(page, 'Use these phases')).toBeVisible();
});
