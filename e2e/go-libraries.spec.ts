import { expectNoSidewaysScroll } from './support/accessibility';
import { expect, test } from './support/test';

const STATES = /CLOSED|OPEN/;

test('gobreaker counts a streak, opens on the sixth failure and exports as Go @full', async ({
  page,
}) => {
  await page.goto('#/playground?preset=by-hand');
  await page.getByRole('radio', { name: 'gobreaker' }).check();
  const streak = page.getByRole('img', { name: /^Failures in a row/ });
  for (let count = 1; count <= 6; count += 1) {
    await page.getByRole('button', { name: 'Send failure' }).click();
    if (count < 6) await expect(streak).toHaveAccessibleName(new RegExp(`${count} in a row`));
  }
  await expect(page.getByRole('status', { name: 'Breaker state' })).toHaveText('OPEN');
  await expect(streak).toHaveAccessibleName(/generation 2/);

  await page.getByRole('button', { name: 'Export' }).click();
  await expect(page.getByRole('textbox', { name: 'Exported text' })).toHaveValue(
    /counts\.ConsecutiveFailures > 5/,
  );
});

test('go-zero shows a chance and no state, and its teaching mode survives a reload', async ({
  page,
}) => {
  await page.goto('#/playground?preset=go-zero');
  await page.getByRole('slider', { name: 'Timeline' }).fill('14000');
  await expect(page.getByRole('status', { name: 'Breaker state' })).toHaveText(/drops [1-9]\d%/);
  await expect(page.getByRole('img', { name: /^40 buckets of 250 ms/ })).toBeVisible();
  await expect(page.getByRole('img', { name: /^Share of calls let through/ })).toBeVisible();
  expect(await page.getByRole('main').innerText()).not.toMatch(STATES);

  await page.getByRole('radio', { name: 'SRE book (teaching)' }).check();
  const formula = page.getByRole('group', { name: 'Chance of dropping' });
  await expect(formula).toContainText('requests − K × accepts');
  await expect(page).toHaveURL(/[?&]s=/);
  await page.reload();
  await expect(formula).toContainText('teaching only');
});

for (const [preset, picture] of [
  ['gobreaker', 'Failures in a row'],
  ['go-zero', 'Chance of dropping'],
]) {
  test(`${preset} fits one screen of a phone`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await page.goto(`#/playground?preset=${preset}`);
    await expect(page.getByRole('group', { name: picture })).toBeInViewport({ ratio: 1 });
    await page.getByRole('slider', { name: 'Timeline' }).fill('20000');
    await expectNoSidewaysScroll(page);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(
      664,
    );
  });
}
