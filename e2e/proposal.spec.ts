import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { decodeLink, payloadFromText } from '../src/scenario/link';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { enter } from './support/incident';
import { PROPOSAL } from './support/proposal';
import { pageStatus as outcome } from './support/status';
import { expect, test } from './support/test';

const YAML = `spring.datasource:
  password: hunter2
resilience4j.circuitbreaker:
  instances:
    payments:
      sliding-window-type: TIME_BASED
      sliding-window-size: 3
      minimum-number-of-calls: 100
`;

const LINK = `./#/compare/proposal?s=${PROPOSAL}`;

const change = (page: Page) => page.getByRole('group', { name: 'The change' });

test('a reviewer on a phone sees the outcome and the diff first', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(LINK);
  await expect(outcome(page)).toHaveText(/^The proposal answers faster, but serves fewer users/);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('<b>payments</b>');
  await expect(change(page).getByRole('insertion')).toHaveText(/failureRateThreshold: 10/);
  for (const part of [outcome(page), change(page), page.getByText('This is a model').first()]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await expect(page.getByRole('button', { name: 'Copy Markdown' })).toBeEnabled();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Watch it call by call' }).click();
  await expect(page.getByRole('heading', { name: /Proposed/ })).toBeVisible();
  await page.getByRole('button', { name: 'Outcome and diff' }).click();
  await expect(outcome(page)).toHaveText(/serves fewer users/);
});

test('a fix becomes a link, Markdown and a file, with no other key @full', async ({
  page,
  context,
}) => {
  await page.goto('./#/playground');
  await page.getByRole('button', { name: 'Import config', exact: true }).click();
  await page.getByRole('textbox', { name: 'Paste or drop a config' }).fill(YAML);
  await page
    .getByRole('button', { name: /^Compare with current/ })
    .first()
    .click();
  await expect(change(page).getByRole('deletion').first()).toHaveText(/-\s+[a-z-]+: \d+/);
  await expect(change(page)).toContainText('resilience4j.circuitbreaker:');

  await expect(page.getByRole('button', { name: 'Copy Markdown' })).toBeEnabled();
  const sentence = (await outcome(page).innerText()).replaceAll('\u00a0', ' ');
  const markdown = await page.getByRole('textbox', { name: 'Markdown' }).inputValue();
  const link = await page.getByRole('textbox', { name: 'Link to this comparison' }).inputValue();
  expect(markdown).toContain(`**${sentence}**`);
  expect(markdown).toContain(`(${link})`);

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save as a file' }).click();
  const path = await (await download).path();
  await page.reload();
  const kept = await page.evaluate(() => [{ ...sessionStorage }, history.state]);
  expect(JSON.stringify(kept)).toContain('sliding-window-size');
  const inLink = decodeLink(payloadFromText(link)).scenario;
  const everything = [
    kept,
    await context.storageState(),
    inLink,
    markdown,
    readFileSync(path, 'utf8'),
  ];
  expect(JSON.stringify(everything)).not.toMatch(/hunter2|datasource/);

  await page.goto('./#/compare/proposal');
  const picker = page.locator('input[type=file]');
  await picker.setInputFiles({
    name: 'a.json',
    mimeType: 'text/plain',
    buffer: Buffer.from('{"durationMs": 1}'),
  });
  await expect(page.getByRole('alert')).toContainText('no current and proposed settings');
  await picker.setInputFiles(path);
  await expect(outcome(page)).toHaveText(sentence);
  await expect(change(page)).toContainText('resilience4j.circuitbreaker:');
});

test('a second config and a fix both meet the incident that was entered @full', async ({
  page,
}) => {
  await page.goto('./#/config');
  await page.getByRole('textbox', { name: 'Paste or drop a config' }).fill(YAML);
  await page.getByRole('button', { name: 'Next: your incident' }).click();
  await enter(page, 'Calls / s, phase 1', '7');
  await page.getByText('Already have a change in mind?').click();
  const box = page.getByRole('textbox', { name: 'Paste the proposed config' });
  await box.fill('a: 1\na: 2');
  await expect(page.getByRole('alert')).toContainText('Duplicate key');
  await box.fill(YAML.replace('calls: 100', 'calls: 5'));
  await expect(page.getByRole('link', { name: 'Compare with current' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Compare with current' }).click();
  await expect(change(page).getByRole('deletion')).toHaveText([/minimum-number-of-calls: 100$/]);
  await expect(change(page).getByRole('insertion')).toHaveText([/minimum-number-of-calls: 5$/]);
  const assumed = page.getByRole('listitem').filter({ hasText: 'From 0:00: 7 calls/s' });
  await expect(assumed).toBeVisible();

  await page.goto('./#/config');
  await page
    .getByRole('button', { name: /^Compare with current/ })
    .first()
    .click();
  await expect(assumed).toBeVisible();
  await page.reload();
  const stored = await page.evaluate(() => JSON.stringify(sessionStorage));
  expect(stored).toContain('minimum-number-of-calls=5');
  expect(stored).not.toMatch(/hunter2|datasource/);
});

test('a link that was cut short says so', async ({ page }) => {
  await page.goto(LINK.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText(/link/i);
  await expect(page.getByRole('link', { name: 'Go to Your config' })).toBeVisible();
});
