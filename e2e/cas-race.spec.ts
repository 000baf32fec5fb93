import type { Locator, Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { expect, test } from './support/test';

async function openRace(page: Page): Promise<Locator> {
  await page.goto('./#/playground?preset=by-hand');
  await page.getByRole('button', { name: 'The CAS race' }).click();
  return page.getByRole('group', { name: 'The CAS race' });
}

function thread(race: Locator, name: string): Locator {
  return race.getByRole('button', { name: `Step ${name}` });
}

async function run(race: Locator, order: string): Promise<void> {
  for (const name of order) await thread(race, name).click();
}

function steps(race: Locator): Locator {
  return race.getByRole('list', { name: 'Steps so far' }).getByRole('listitem');
}

test('one order opens it twice under check-then-set, and once under compare-and-set @full', async ({
  page,
}) => {
  const race = await openRace(page);
  await run(race, 'ABABA');
  await expect(thread(race, 'B')).toContainText(/seen = CLOSED\s*stale/);
  await run(race, 'BAB');
  await expect(race.getByRole('status')).toContainText('It opened 2 times.');
  await expect(race).toContainText('60 of the 66 possible orders');
  await expectAccessible(page);

  await race.getByRole('combobox', { name: 'Code' }).selectOption('Compare-and-set');
  await expect(race.getByRole('status')).toContainText('One winner, as it should be.');
  await expect(thread(race, 'B')).toContainText('did nothing');
});

test('a shuffle of four threads gives the last permit to one @full', async ({ page }) => {
  await page.clock.install();
  const race = await openRace(page);
  await race.getByRole('combobox', { name: 'Race' }).selectOption('The last probe permit');
  await race.getByRole('combobox', { name: 'Code' }).selectOption('Compare-and-set');
  await race.getByRole('combobox', { name: 'Threads' }).selectOption('4');
  await race.getByRole('button', { name: 'Shuffle' }).click();
  await expect(async () => {
    await page.clock.fastForward(1000);
    expect(await race.getByRole('status').textContent()).toContain('One winner');
  }).toPass({ intervals: [0] });
  await expect(race.getByRole('button', { name: /probing/ })).toHaveCount(1);
  await expect(race.getByRole('button', { name: /rejected/ })).toHaveCount(3);
});

test('the keyboard steps, undoes and starts again, and keeps its place @full', async ({ page }) => {
  const race = await openRace(page);
  await thread(race, 'A').focus();
  for (let press = 0; press < 5; press += 1) await page.keyboard.press('Space');
  await expect(steps(race)).toHaveCount(4);
  await expect(thread(race, 'A')).toBeFocused();

  await race.getByRole('button', { name: 'Undo step' }).press('Enter');
  await expect(thread(race, 'A')).toContainText('next: act');
  await race.getByRole('button', { name: 'Start again' }).press('Enter');
  await expect(steps(race)).toHaveCount(0);
});

test('it fits a phone, in Chinese and in the dark @full', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('./#/learn/cas-race/4?lang=zh');
  const race = page.getByRole('group', { name: 'CAS 竞争' });
  for (const name of 'ABCABCABCABC') {
    await race.getByRole('button', { name: `${name} 走一步` }).click();
  }
  await expect(race.getByRole('status')).toContainText('一个名额，放出去 3 个探测。');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
