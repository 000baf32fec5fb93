import type { Locator, Page } from '@playwright/test';
import { decodeLink, payloadFromText } from '../src/scenario/link';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/test';

const JAVA = `var seats = CircuitBreakerConfig.custom()
    .slidingWindow(7, 100, SlidingWindowType.TIME_BASED)
    .build();`;

const scenarioOn = (page: Page) => decodeLink(payloadFromText(page.url())).scenario;

async function paste(page: Page, text: string): Promise<Locator> {
  await page.goto('./#/playground');
  await page.getByRole('button', { name: 'Import config', exact: true }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox', { name: 'Paste or drop a config' }).fill(text);
  return dialog;
}

test('goes from pasted Java to a finding, and to a run with its fix', async ({ page }) => {
  const dialog = await paste(page, JAVA);
  const findings = dialog.getByRole('region', { name: 'Findings for seats' }).getByRole('listitem');
  await expect(findings.first()).toContainText('over 14 calls a second on each instance');
  await expect(findings.last()).toContainText('only if your HTTP client has no timeout');
  await dialog.getByRole('radio', { name: 'Yes' }).check();
  await dialog.getByLabel('What do you see?').selectOption('It never opens');
  await expect(findings).toHaveText([/over 14 calls/, /The timeout comes before/]);
  await expectAccessible(page);

  await dialog.getByRole('button', { name: 'Run with the fix: It needs' }).click();
  await expect(dialog).toBeHidden();
  await expect(page.getByText('Fixed: It needs over 14').first()).toBeVisible();
  const { breakers, dependencies } = scenarioOn(page);
  expect(breakers[0].config).toMatchObject({ minimumNumberOfCalls: 17 });
  expect(dependencies[0].guards.timeout).toMatchObject({ kind: 'readTimeout', durationMs: 5000 });

  await page.reload();
  await page.getByRole('button', { name: 'Import config', exact: true }).click();
  await expect(findings).toHaveCount(2);
});

test('assumes the factory for Feign, and offers a spare guard without it @full', async ({
  page,
}) => {
  const dialog = await paste(
    page,
    `feign.circuitbreaker.enabled=true
resilience4j.circuitbreaker.instances.seats.slidingWindowSize=20
resilience4j.timelimiter.instances.patience.timeoutDuration=4s`,
  );
  await expect(dialog.getByRole('radio', { name: 'Spring Cloud factory' })).toBeChecked();
  await expect(dialog.getByRole('button', { name: 'Show me: Calls are cut off' })).toBeVisible();
  await dialog.getByRole('radio', { name: 'Annotations' }).check();
  await dialog.getByRole('checkbox', { name: 'patience' }).check();
  await dialog.getByRole('button', { name: 'Run this breaker' }).click();
  await expect(page).toHaveURL(/[?&]s=/);
  expect(scenarioOn(page).dependencies[0].guards.timeout.durationMs).toBe(4000);
});

test('reads a large config in a worker, and lists findings above warnings', async ({ page }) => {
  const comment = `// ${'x'.repeat(20_000)}\n`;
  const started = page.waitForEvent('worker');
  const dialog = await paste(
    page,
    `${comment}var limit = TimeLimiterConfig.custom().build();\n${JAVA}`,
  );
  expect((await started).url()).toContain('reading-worker');
  await expect(dialog.getByRole('listitem').first()).toContainText('over 14 calls a second');
  await expect(dialog.getByRole('listitem').last()).toContainText('Line 2:');
});

test('says a misspelt key once, whether or not its finding is listed @full', async ({ page }) => {
  const dialog = await paste(page, 'resilience4j.circuitbreaker.instances.a.slidingWindowSiz=5');
  const hint = 'Did you mean slidingWindowSize?';
  const findings = dialog.getByRole('region', { name: 'Findings for a' });
  await expect(findings.getByText(hint)).toBeVisible();
  await expect(dialog.getByText(hint)).toHaveCount(1);

  await findings
    .getByRole('combobox', { name: 'What do you see?' })
    .selectOption('Nothing is retried');
  await expect(findings.getByText(hint)).toHaveCount(0);
  await expect(dialog.getByText(hint)).toBeVisible();
});

test('keeps a paste that is over the limit out of the box', async ({ page }) => {
  const dialog = await paste(page, JAVA);
  await expect(dialog.getByRole('region', { name: 'Findings for seats' })).toBeVisible();
  const isTaken = await dialog.getByRole('textbox').evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'a: 1\n'.repeat(1_000_000));
    return box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  });
  expect(isTaken).toBe(false);
  await expect(dialog.getByRole('alert')).toContainText('1 MB');
});
