import type { Locator, Page } from '@playwright/test';
import { decodeLink, encodeLink, payloadFromText } from '../src/scenario/link';
import { COMPARISON_IDS, comparisonScenario } from '../src/scenario/presets/comparisons';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { expect, test } from './support/test';

const lane = (page: Page, letter: string) =>
  page.getByRole('region', { name: new RegExp(`^(Lane|方案) ${letter}$`) });
const laneNames = (page: Page) => page.getByRole('region', { name: /^Lane / }).getByRole('heading');
const states = (page: Page) => page.getByRole('status', { name: /^(Breaker state|熔断器状态)$/ });
const timeline = (page: Page) => page.getByRole('slider', { name: /^(Timeline|时间轴)$/ });
const difference = (page: Page) => page.getByRole('region', { name: /difference$|分歧$/ });
const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });
const figures = (card: Locator) => card.locator('dl').first().getByRole('definition');

async function open(page: Page, query: string, t: number) {
  await page.goto(`./#/compare?${query}`);
  await page.getByRole('button', { name: /^(Pause|暂停)$/ }).click();
  await timeline(page).fill(String(t));
}

test('explains the first difference, jumps to it, and totals each lane', async ({ page }) => {
  await open(page, 'preset=three-libraries', 0);
  await expect(page).toHaveTitle('Compare · Breaker Lab');
  await expect(laneNames(page)).toHaveText(['Resilience4j', 'Sentinel', 'Hystrix']);
  await expect(difference(page).getByRole('listitem')).toContainText([
    'At 11.15 s: 20 of 37 failed = 54.1% reached 50%, and the minimum of 10 was met, so the breaker went OPEN',
    'Its count started again from zero at 10 s',
    'Its snapshot leaves out',
  ]);
  await expect(page.locator('[data-timeline-chart]')).toContainText('First difference');

  await button(page, 'Jump to it').click();
  await expect(timeline(page)).toHaveValue('11250');
  await expect(states(page)).toHaveText(['OPEN', 'CLOSED', 'CLOSED']);
  await expect(figures(lane(page, 'B'))).toHaveText(['not yet', 'outage goes on', '20', '0']);

  await page.getByRole('radio', { name: 'Then B / C' }).check();
  await expect(difference(page)).toContainText(
    'In the snapshot, 21 of 40 failed = 52% reaches 50%, so the breaker goes OPEN as a call arrives',
  );
  await timeline(page).fill('30000');
  await expect(figures(lane(page, 'A'))).toHaveText(['5.15 s', '3.15 s', '24', '10']);
  await expectAccessible(page);
});

test('every ready-made comparison has a difference and fits the screen @full', async ({ page }) => {
  await page.goto('./#/compare');
  for (const id of COMPARISON_IDS) {
    await page.getByRole('combobox', { name: 'Comparison' }).selectOption(id);
    await expect(page).toHaveURL(new RegExp(`preset=${id}$`));
    await expect(laneNames(page)).toHaveCount(comparisonScenario(id).lanes.length);
    await expect(button(page, 'Jump to it')).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollHeight), id).toBe(900);
  }
});

test('the first difference is not hidden behind the timeline on a small laptop @full', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await open(page, 'preset=three-libraries', 14_000);
  await expect(lane(page, 'A')).toContainText('21 of 26 failed');
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(768);

  await button(page, 'Add lane').click();
  await expect(laneNames(page)).toHaveCount(4);
  await page.evaluate(() => scrollTo(0, 0));
  const jump = await button(page, 'Jump to it').boundingBox();
  const play = await button(page, 'Play').boundingBox();
  expect(jump.y + jump.height).toBeLessThan(play.y - 100);
});

test('labels the teaching windows, and only those @full', async ({ page }) => {
  await page.goto('./#/compare?preset=window-kinds');
  await expect(lane(page, 'A')).toContainText('For teaching');
  await expect(lane(page, 'B')).toContainText('For teaching');
  await expect(lane(page, 'C')).not.toContainText('For teaching');
});

test('the jump goes to the instance that differs, and a new comparison starts at its first @full', async ({
  page,
}) => {
  await open(page, 'preset=three-libraries', 0);
  await page.getByRole('radio', { name: /^Then / }).check();
  await page.getByRole('combobox', { name: 'Comparison' }).selectOption('one-bad-shard');
  await expect(difference(page)).toContainText('Instance 4');
  await expect(difference(page).getByRole('heading')).toHaveText('First difference');
  await button(page, 'Jump to it').click();
  await expect(states(page)).toHaveText(['No breaker', 'OPEN', 'OPEN']);
});

test('one click reaches every lane', async ({ page }) => {
  await open(page, 'preset=by-hand', 0);
  await expect(difference(page)).toContainText('treat every call of this run alike');
  for (let sent = 0; sent < 5; sent += 1) await button(page, 'Send failure').click();
  for (const letter of 'ABCD') await expect(figures(lane(page, letter)).nth(2)).toHaveText('5');
  await expect(states(page).first()).toHaveText('OPEN');
});

test('adds, edits and removes a lane, and keeps it over a reload @full', async ({ page }) => {
  await open(page, 'preset=thin-traffic', 20_000);
  await button(page, 'Add lane').click();
  const editor = page.getByRole('region', { name: 'Edit lane C' });
  await editor.getByRole('radio', { name: 'Hystrix' }).check();
  await editor.getByRole('textbox', { name: 'Name' }).fill('**Legacy** <b>');
  await editor.getByText('Timeout, bulkhead, retry').click();
  await editor.getByRole('checkbox', { name: 'Retry' }).check();
  await expect(lane(page, 'C')).toContainText('retry, 3 in all');
  await expect(lane(page, 'A')).not.toContainText('retry');
  await expect(difference(page)).toContainText('The call will be tried again in 500 ms');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Add lane')).toBeFocused();

  await button(page, 'Edit lane A').click();
  await button(page, 'Remove lane A').click();
  await expect(laneNames(page)).toHaveText(['Resilience4j', '**Legacy** <b>']);
  await button(page, 'Edit lane A').click();
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeVisible();
  await expect(button(page, 'Remove lane A')).toHaveCount(0);

  const savedLanes = () => decodeLink(payloadFromText(page.url()) ?? '').scenario.lanes;
  await expect.poll(savedLanes).toMatchObject([{ label: '' }, { label: '**Legacy** <b>' }]);
  await page.reload();
  await expect(laneNames(page)).toHaveText(['Resilience4j', '**Legacy** <b>']);
  await expect(timeline(page)).toHaveValue('20000');
});

test('a double click on an editor’s buttons acts once, and the focus finds the new lane', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await open(page, 'preset=three-libraries', 12_000);
  await button(page, 'Edit lane B').dblclick();
  await button(page, 'Close').dblclick();
  await expect(laneNames(page)).toHaveCount(3);
  await button(page, 'Add lane').dblclick();
  await expect(button(page, 'Remove lane D')).toBeVisible();

  await button(page, 'Jump to it').focus();
  const bottomOf = (box) => box.y + box.height;
  const play = await button(page, 'Play').boundingBox();
  expect(bottomOf(await button(page, 'Jump to it').boundingBox())).toBeLessThan(play!.y);

  await button(page, 'Close').click();
  await expect(button(page, 'Edit lane D')).toBeFocused();
});

test('a dependency added in the shared settings appears in every lane @full', async ({ page }) => {
  await open(page, 'preset=window-sizes', 5000);
  await button(page, 'Shared settings').click();
  const editor = page.getByRole('region', { name: 'Shared settings' });
  await editor.locator('summary').last().click();
  await editor.getByRole('button', { name: /^Add/ }).click();
  for (const letter of 'AB') await expect(lane(page, letter)).toContainText('payments');
});

test('takes a run from the playground, and gives a lane back', async ({ page }) => {
  await page.goto('./#/playground?preset=outage');
  await button(page, 'Pause').click();
  await timeline(page).fill('7500');
  await button(page, 'Compare this run').click();
  await expect(laneNames(page)).toHaveText(['Resilience4j', 'Sentinel', 'Hystrix', 'No breaker']);
  await expect(states(page)).toHaveText(['OPEN', 'CLOSED', 'CLOSED', 'No breaker']);

  await button(page, 'Open lane B in the playground').click();
  await expect(page.getByRole('radio', { name: 'Sentinel' })).toBeChecked();
  await expect(timeline(page)).toHaveValue('7500');
});

test('a shared link opens at the same moment @full', async ({ page, openFresh }) => {
  await open(page, 'preset=at-the-threshold', 12_000);
  await button(page, 'Share').click();
  const fresh = await openFresh(
    await page.getByRole('textbox', { name: 'Scenario link' }).inputValue(),
  );
  await expect(states(fresh)).toHaveText(['OPEN', 'CLOSED', 'OPEN']);
  await expect(timeline(fresh)).toHaveValue('12000');
});

test('"ask first" gives nothing away, also when embedded', async ({ page }) => {
  const words = { title: 'Who is first?', question: 'Pick a lane.', askFirst: true };
  const payload = encodeLink({ ...comparisonScenario('three-libraries'), ...words }, 8000);
  await page.goto(`./#/compare?s=${payload}&embed=1`);
  await expect(page).toHaveTitle('Who is first? · Breaker Lab');
  await expect(page.getByText('Pick a lane.')).toBeVisible();
  await expect(difference(page)).toContainText('Hidden until');
  await expect(page.locator('[data-timeline-chart]')).not.toContainText('First difference');
  await expect(button(page, 'Share')).toHaveCount(0);

  await button(page, 'Reveal').click();
  await expect(difference(page)).toContainText('Call 45');
});

test('a broken link gives an alert and a working page @full', async ({ page }) => {
  const payload = encodeLink(comparisonScenario('cascade'), 0);
  await page.goto(`./#/compare?s=${payload.slice(0, -20)}`);
  await expect(page.getByRole('alert')).toContainText('cut');
  await expect(laneNames(page)).toHaveCount(3);
});

test.describe('on a phone, in Chinese', () => {
  test.use({ viewport: { width: 360, height: 740 }, colorScheme: 'dark' });

  test('a long dependency name fits, and can be chosen @full', async ({ page }) => {
    const name = 'com.example.orders.InventoryReservationClient#reserve(Long,String)';
    const cascade = comparisonScenario('cascade');
    const dependencies = [cascade.dependencies[0], { ...cascade.dependencies[1], name }];
    await page.goto(`./#/compare?s=${encodeLink({ ...cascade, dependencies }, 20_000)}&lang=zh`);
    await expect(states(page)).toHaveText(['无熔断器', 'OPEN', 'OPEN']);
    await expectNoSidewaysScroll(page);
    await page.getByRole('combobox', { name: '下游' }).selectOption({ label: name });
    await expect(states(page)).toHaveText(['无熔断器', '无熔断器', '无熔断器']);
  });

  test('explains, jumps and edits @full', async ({ page }) => {
    await open(page, 'preset=at-the-threshold&lang=zh', 0);
    await expect(page).toHaveTitle('对比 · 熔断器实验室');
    await expect(difference(page)).toContainText('只是等于 50%');
    await button(page, '跳到此处').click();
    await expect(states(page)).toHaveText(['OPEN', 'CLOSED', 'OPEN']);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);

    await button(page, '编辑方案 B').click();
    await page.getByRole('dialog').getByRole('radio', { name: 'Resilience4j' }).check();
    await expectNoSidewaysScroll(page);
    await page.keyboard.press('Escape');
    await expect(states(page)).toHaveText(['OPEN', 'OPEN', 'OPEN']);
  });
});

test('a lane’s breaker comes back after it was taken off @full', async ({ page }) => {
  await open(page, 'preset=three-libraries', 0);
  await button(page, 'Edit lane B').click();
  const choice = page.getByRole('combobox', { name: 'Guarded by the breaker' });
  await choice.selectOption({ label: 'none' });
  await choice.selectOption({ label: 'default' });
  await expect(laneNames(page)).toHaveText(['Resilience4j', 'Sentinel', 'Hystrix']);
});

test('Undo brings back your own comparison, and moves no editor to another lane @full', async ({
  page,
}) => {
  await open(page, 'preset=three-libraries', 0);
  await button(page, 'Edit lane B').click();
  await button(page, 'Remove lane B').click();
  await page.getByRole('combobox', { name: 'Comparison' }).selectOption('cascade');
  await expect(laneNames(page)).toHaveCount(3);
  await button(page, 'Undo').click();
  await expect(laneNames(page)).toHaveText(['Resilience4j', 'Hystrix']);

  await button(page, 'Add lane').click();
  await button(page, 'Edit lane A').click();
  await expect(page.getByRole('heading', { name: 'Edit lane A' })).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.getByRole('heading', { name: 'Edit lane A' })).toBeHidden();
});

test('a ready-made claim goes once the calls are changed, and no button moves @full', async ({
  page,
}) => {
  await page.goto('./#/compare?preset=at-the-threshold');
  const claim = page.getByText('so it never opens');
  const send = page.getByRole('button', { name: 'Send failure' });
  await expect(claim).toBeVisible();
  const place = await send.boundingBox();
  await send.click();
  await expect(claim).toBeHidden();
  expect(await send.boundingBox()).toEqual(place);
});

test('a presented cascade shows what each lane’s users get @full', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto('./#/compare?preset=cascade');
  await page.getByRole('button', { name: 'Present' }).click();
  await page.getByRole('button', { name: 'Leave' }).waitFor();
  await expect(page.getByRole('img', { name: /^checkout/ })).toHaveCount(3);
});

test('nothing is veiled at the end of a run @full', async ({ page }) => {
  await page.goto('./#/compare?preset=sentinel-strategies');
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('slider', { name: 'Timeline' }).press('End');
  await expect(page.locator('.future div')).toHaveCSS('width', '0px');
});
