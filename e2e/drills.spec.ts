import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { expect, test } from './support/test';

/** Three failures in four open it, and then one bad probe in three is few enough to close it. */
const DRILL = './#/interview/drills?level=ordinary&seed=4';

async function answer(page: Page, state: string, reason: RegExp): Promise<void> {
  await page.getByRole('radio', { name: new RegExp(`^${state}`) }).check();
  await page.getByRole('radio', { name: reason }).check();
  await page.getByRole('button', { name: /^(Check|提交)$/ }).click();
}

function callsOf(page: Page): Promise<string> {
  return page.getByRole('list').filter({ hasText: 'What state is it in?' }).innerText();
}

test('a drill hides its answer, marks it, and replays it on the stage', async ({ page }) => {
  await page.goto(DRILL);
  await expect(page.getByRole('heading', { name: 'What state is it in at 14 s?' })).toBeVisible();
  const state = page.getByRole('status', { name: 'Breaker state' });
  await expect(state).toHaveCount(0);
  await expect(page.getByRole('main')).not.toContainText('3 of 4 failed');
  await expect(page.getByRole('button', { name: 'Check' })).toBeDisabled();
  await expectAccessible(page);

  await answer(page, 'CLOSED', /round of probing/);
  await expect(page.getByRole('heading', { name: /^Right, and/ })).toBeFocused();
  await expect(page.getByRole('listitem').nth(3)).toContainText(
    /3 of 4 failed = 75% reaches 40%.*→ OPEN/s,
  );
  await expect(state).toHaveText('CLOSED');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Replay on the stage' }).click();
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('slider', { name: 'Timeline' }).fill('5000');
  await expect(state).toHaveText('OPEN');
});

test('the reason is marked as well as the state, and a drill scores once', async ({
  page,
  context,
}) => {
  await page.goto(DRILL);
  await answer(page, 'CLOSED', /too few results/);
  await page.getByRole('link', { name: 'Open in playground' }).click();
  await expect(page).toHaveURL(/playground/);
  await page.goBack();
  await expect(page.getByText('The state is right, but not the reason.')).toBeVisible();
  await page.reload();
  await expect(page.getByText('The state is right, but not the reason.')).toBeVisible();

  const otherTab = await context.newPage();
  await otherTab.goto(DRILL);
  await answer(otherTab, 'HALF_OPEN', /mixed results/);
  await expect(otherTab.getByText('Not this time.')).toBeVisible();
  const reason = /^It is CLOSED\. At 13\.5\ss: Of the probes, 1 of 3 failed .* was under 40%/;
  await expect(otherTab.getByText(reason)).toBeVisible();
  await expect(otherTab.getByText('answered this drill before')).toBeVisible();
  await expect(otherTab.getByText('0 of 1 right at this level')).toBeVisible();
});

test('a half-made answer outlives a reload, and a double click acts once', async ({ page }) => {
  await page.goto(DRILL);
  await page.getByRole('radio', { name: /^CLOSED/ }).check();
  await page.getByRole('radio', { name: /round of probing/ }).check();
  await page.reload();
  await page.getByRole('button', { name: 'Check' }).dblclick();
  await expect(page.getByText('1 of 1 right at this level')).toBeVisible();
  await page.getByRole('button', { name: 'Next drill' }).first().dblclick();
  await page.getByRole('button', { name: 'Skip', exact: true }).dblclick();
  await page.goBack();
  await page.goBack();
  await expect(page).toHaveURL(/seed=4$/);
});

test('every drill has a link that gives somebody else the same one @full', async ({
  page,
  openFresh,
}) => {
  await page.goto('./#/interview/drills');
  await expect(page).toHaveURL(/level=ordinary&seed=\d+$/);
  const first = await callsOf(page);

  await page.getByRole('radio', { name: 'Sentinel and Hystrix' }).check();
  await expect(page.getByRole('heading', { name: /^(Sentinel|Hystrix) \d/ })).toBeVisible();
  await page.getByRole('button', { name: 'Share' }).click();
  const link = await page.getByRole('textbox', { name: 'Scenario link' }).inputValue();
  expect(link).toMatch(/level=libraries&seed=\d+/);
  expect(await callsOf(await openFresh(link))).toBe(await callsOf(page));

  await page.goBack();
  await expect.poll(() => callsOf(page)).toBe(first);
});

test('a drill can be answered from the keyboard, and the next follows @full', async ({ page }) => {
  await page.goto(DRILL);
  await page.getByRole('radio', { name: 'Ordinary rules' }).focus();
  for (const key of ['Tab', 'Space', 'Tab', 'ArrowDown', 'ArrowDown', 'Tab', 'Enter']) {
    await page.keyboard.press(key);
  }
  await expect(page.getByRole('heading', { name: /^Right, and/ })).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page).not.toHaveURL(/seed=4$/);
  await expect(page.getByRole('heading', { name: /^Resilience4j/ })).toBeFocused();
  await expect(page.getByRole('button', { name: 'Check' })).toBeDisabled();
});

test('a link that names no drill says so, over a new one @full', async ({ page }) => {
  await page.goto('./#/interview/drills?level=edges&seed=twelve');
  await expect(page).toHaveURL(/level=edges&seed=\d+$/);
  await expect(page.getByRole('alert')).toContainText('does not name a drill');
  await page.getByRole('button', { name: 'Skip', exact: true }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a phone shows the explanation with the verdict @full', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('./#/interview/drills?level=edges&seed=6');
  await answer(page, 'CLOSED', /too few results/);
  await expect(
    page.getByRole('heading', { level: 2 }).and(page.locator(':focus')),
  ).toBeInViewport();
  const { y, height } = (await page.locator('p.answer').boundingBox())!;
  const bar = (await page.getByRole('link', { name: 'Playground', exact: true }).boundingBox())!;
  expect(y + height).toBeLessThan(bar.y);
});

test('it works in Chinese on a dark phone, and survives a change of language @full', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`${DRILL}&lang=zh`);
  await answer(page, 'CLOSED', /探测通过后/);
  await expect(page.getByText('状态和原因都答对了。')).toBeInViewport();
  await expect(page.getByRole('slider')).toBeAttached();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.getByRole('button', { name: /^中\/EN/ }).click();
  await page.getByRole('button', { name: 'English' }).click();
  await expect(page.getByText('Right, and for the right reason.')).toBeVisible();
});

test('the Drills tab leads back to the drill in hand @full', async ({ page }) => {
  await page.goto('./#/interview/drills?level=edges&seed=4');
  await page.getByRole('radio', { name: /^OPEN/ }).check();
  await page.getByRole('link', { name: 'Cheat sheet' }).click();
  await page.getByRole('link', { name: 'Drills' }).click();
  await expect(page).toHaveURL(/level=edges&seed=4$/);
  await expect(page.getByRole('radio', { name: /^OPEN/ })).toBeChecked();
});
