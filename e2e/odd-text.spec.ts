import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { scenarioOf } from '../src/scenario/draft';
import { LIMITS } from '../src/scenario/limits';
import { encodeLink } from '../src/scenario/link';
import { button, openFold } from './support/playground';
import { expect, test } from './support/test';

const PHONE = { width: 360, height: 800 };

function long(start: string) {
  return start.padEnd(LIMITS.nameLength, 'W');
}

/** The page and its open dialogs, where they could be scrolled sideways. */
function tooWide(page: Page) {
  return page
    .locator('html, dialog[open]')
    .evaluateAll((all) =>
      all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.tagName),
    );
}

test.describe('the longest names widen nothing on a phone', () => {
  test.use({ viewport: PHONE });

  const breakers = [
    {
      name: long('breaker'),
      library: 'resilience4j' as const,
      config: { minimumNumberOfCalls: 3 },
    },
  ];
  const dependency = {
    breaker: long('breaker'),
    traffic: { kind: 'steady' as const, perSecond: 5 },
    service: { errorPercent: 90, faults: [{ exception: long('One') }, { exception: long('Two') }] },
  };
  const draft = {
    title: long('title'),
    question: long('question'),
    caller: { name: long('caller') },
    breakers,
    dependencies: [
      {
        ...dependency,
        name: long('first'),
        guards: { fallback: { kind: 'dependency' as const, target: 1 } },
      },
      { ...dependency, name: long('second') },
    ],
  };
  const link = encodeLink(scenarioOf(draft), 9000);

  test('in the playground and its settings', async ({ page }) => {
    await page.goto(`./#/playground?s=${link}`);
    await expect(page.getByText(/Fallback: .*secondWWW/)).toBeVisible();
    expect(await tooWide(page)).toEqual([]);

    await page.getByRole('button', { name: /^Settings/ }).click();
    await expect(button(page, 'Import config')).toBeVisible();
    await page
      .locator('details')
      .evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute('open', '')));
    await expect(page.locator('label', { hasText: long('Two') })).toBeVisible();
    expect(await tooWide(page)).toEqual([]);
  });

  test('in an import @full', async ({ page }) => {
    await page.goto('./#/playground?preset=by-hand');
    await page.getByRole('button', { name: /^Settings/ }).click();
    await button(page, 'Import config').click();
    const key = `resilience4j.circuitbreaker.instances.${long('a')}`;
    await page
      .locator('dialog textarea')
      .fill(`${key}.ignoreExceptions=${long('One')}\n${key}.${long('b')}=1`);
    await expect(page.getByText(/breakers? found/)).toBeVisible();
    expect(await tooWide(page)).toEqual([]);
  });

  test('in Compare @full', async ({ page }) => {
    const lanes = [
      { label: long('with'), breakers },
      { label: long('without'), breakers: [] },
    ];
    await page.goto(`./#/compare?s=${encodeLink(scenarioOf({ ...draft, lanes }), 9000)}`);
    await expect(page.getByText(/· (first|second)WWW/).first()).toBeVisible();
    expect(await tooWide(page)).toEqual([]);
  });

  test('in Tune @full', async ({ page }) => {
    await page.goto(`./#/tune?s=${link}`);
    await expect(page.locator('table[aria-busy=false]')).toBeVisible({ timeout: 60_000 });
    expect(await tooWide(page)).toEqual([]);
  });
});

test('a field drops direction controls as they are pasted, and keeps the caret', async ({
  page,
}) => {
  await page.goto('./#/playground?preset=by-hand');
  await button(page, 'Share').click();
  await openFold(page, 'Add a title or a question');
  const title = page.getByRole('textbox', { name: 'Title' });
  await title.fill('ad');
  await title.press('ArrowLeft');
  await page.keyboard.insertText('\u202eb');
  await page.keyboard.insertText('c');
  await expect(title).toHaveValue('abcd');
  await expect(page).toHaveTitle('abcd · Breaker Lab');
});

test('control characters in a lane’s label do not break Save image', async ({ page }) => {
  const lanes = ['a\u0001\uffff', 'b'].map((label) => ({ label, breakers: [] }));
  await page.goto(`./#/compare?s=${encodeLink({ ...scenarioOf({}), lanes }, 0)}`);
  await expect(page.locator('[data-timeline-chart] svg').first()).toContainText(/a\W\W · A/);
  const download = page.waitForEvent('download');
  await button(page, 'Save image').click();
  expect(readFileSync(await (await download).path()).toString('latin1', 1, 4)).toBe('PNG');
});
