import type { Page } from '@playwright/test';
import { paymentIncident } from '../src/analysis/sweep/fixtures/payment-incident';
import { encodeLink } from '../src/scenario/link';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { expect, test } from './support/test';

const SMALL = 'budget=0.3&blips=30&x=slidingWindowSize_4_100_3&y=failureRateThreshold_20_80_3';

const LONG = { timeout: 60_000 };

function advice(page: Page) {
  return page.getByRole('status', { name: 'Advice' });
}

function row(page: Page, name: string) {
  const table = page.getByRole('table', { name: 'What users got' });
  return table.getByRole('row', { name: new RegExp(`^${name}`) });
}

function field(page: Page, name: string) {
  return page.getByRole('textbox', { name, exact: true });
}

async function enter(page: Page, name: string, value: string) {
  await field(page, name).fill(value);
  await field(page, name).press('Enter');
}

async function unfold(page: Page, title: string) {
  await page.locator('summary', { hasText: title }).click();
}

function typed(page: Page, label: string) {
  return field(page, `${label}, typed value`);
}

async function sweep(page: Page) {
  await page.getByRole('button', { name: /^(Run sweep|开始扫描)$/ }).click();
  await expect(page.getByRole('grid')).toHaveCount(3, { timeout: 60_000 });
}

function cell(page: Page, map: string, name: RegExp) {
  return page.getByRole('grid', { name: map }).getByRole('button', { name });
}

test('a linked incident gets advice at once, and a touchy setting is called worse', async ({
  page,
}) => {
  const link = encodeLink(paymentIncident(4), 0);
  await page.goto(
    `./#/tune?s=${link}&budget=0.3&try=failureRateThreshold_20_slidingWindowSize_150`,
  );
  await expect(advice(page)).toContainText(
    /^\s*This is worse for users: in your incident 4\d/,
    LONG,
  );
  await expect(row(page, 'Current')).toContainText(/^Current\s*7\d/);
  await expect(row(page, 'No breaker')).toContainText(/^No breaker\s*7\d/);
  await expect(field(page, 'Calls / s, phase 1')).toHaveValue('20');
  await expect(field(page, 'Instances')).toHaveValue('4');

  await page.getByRole('button', { name: 'Back to the advice' }).click();
  await expect(row(page, 'Proposed')).toContainText(/^Proposed\s*8\d/, LONG);
  const said = await advice(page).innerText();
  await page.getByRole('button', { name: 'Compare with current' }).click();
  await expect(page).toHaveURL(/compare\/proposal\?s=/);
  await page.goBack();
  await expect(advice(page)).toHaveText(said);
});

test('an edit gets new advice, which can be to change nothing @full', async ({ page }) => {
  await page.goto('./#/tune');
  await page.getByRole('button', { name: 'Export the proposal' }).click(LONG);
  await expect(field(page, 'Exported text')).toHaveValue(/sliding-?window-?size: 80\n/i);
  await page.keyboard.press('Escape');
  await unfold(page, 'Current settings');
  await enter(page, 'Window size, typed value', '80');
  await expect(advice(page)).toContainText('Change nothing', LONG);
  await expect(row(page, 'Proposed')).toHaveCount(0);

  await page.getByRole('button', { name: 'Remove phase 2' }).click();
  await page.reload();
  await expect(page.getByText('Nothing goes wrong in your incident yet')).toBeVisible();
});

test('estimates first, then maps two settings and judges a cell', async ({ page }) => {
  await page.goto(`./#/tune?${SMALL}`);
  await expect(page).toHaveTitle('Tune a breaker · Breaker Lab');
  await expect(page.getByText('0.3 million calls in 180 runs of 9 cells')).toBeVisible();
  await expect(page.getByRole('grid')).toHaveCount(0);
  await sweep(page);

  await expect(cell(page, 'False trips', /4\scalls.* 20%; [\d,]+ a day; seeds: /)).toBeVisible();
  await expect(
    cell(page, 'False trips', /100\scalls.* 80%; none in [\d.]+ simulated/),
  ).toBeVisible();
  await expect(cell(page, 'Time to open', /20\scalls.* 50%.*Your settings/)).toBeVisible();

  await unfold(page, 'Every cell');
  await page.getByRole('button', { name: /^Try 4\scalls, 20%/ }).click();
  await expect(advice(page).getByRole('heading')).toBeFocused();
  await expect(advice(page)).toContainText('This is worse for users', LONG);
  await expect(page.getByText('The inputs have changed')).toBeHidden();
  await enter(page, 'Errors, phase 1', '5');
  await expect(page.getByText('The inputs have changed')).toBeVisible();
  await expect.poll(() => page.workers(), LONG).toHaveLength(0);
});

test('the keyboard opens a cell at its moment, and Back returns to it @full', async ({ page }) => {
  await page.goto(`./#/tune?${SMALL}`);
  await enter(page, 'Calls / s, phase 1', '12');
  await sweep(page);
  await cell(page, 'False trips', /Your settings/).focus();
  for (const key of ['Tab', 'ArrowUp', 'ArrowRight']) await page.keyboard.press(key);
  const corner = cell(page, 'Time to open', /100\scalls.* 80%/);
  await expect(corner).toBeFocused();

  await page.keyboard.press('Enter');
  await expect(page.getByRole('status', { name: 'Breaker state' })).toContainText(/\bOPEN/);
  await expect(typed(page, 'Window size')).toHaveValue('100');
  await page.goBack();
  await expect(corner).toBeFocused();
  await expect(field(page, 'Calls / s, phase 1')).toHaveValue('12');
});

test('the inputs survive a reload and travel in a shared link @full', async ({
  page,
  openFresh,
}) => {
  await page.goto('./#/tune?preset=sentinel');
  await expect(field(page, 'Calls / s, phase 1')).toHaveValue('4');
  await enter(page, 'Median latency, phase 1', '300 ms');
  await unfold(page, 'Maps');
  await page.getByRole('combobox', { name: 'Across' }).selectOption('timeWindow');
  await expect(page).toHaveURL(/x=timeWindow/);
  await page.reload();
  await expect(page.locator('table[aria-busy=false]')).toBeVisible(LONG);
  const said = await advice(page).innerText();

  await page.getByRole('button', { name: 'Share' }).click();
  const other = await openFresh(await field(page, 'Scenario link').inputValue());
  await expect(field(other, 'Median latency, phase 1')).toHaveValue(/^300/);
  await expect(other.getByRole('combobox', { name: 'Across' })).toHaveValue('timeWindow');
  await expect(advice(other)).toHaveText(said, LONG);
});

test('a long sweep shows progress, takes input, and can be cancelled @full', async ({ page }) => {
  await page.goto(
    './#/tune?budget=300&x=slidingWindowSize_5_200_20&y=failureRateThreshold_5_100_20',
  );
  await expect(page.getByText('of 400 cells')).toBeVisible();
  await page.getByRole('button', { name: 'Run sweep' }).click();
  await expect(page.getByRole('progressbar', { name: 'Sweep progress' })).toBeVisible();
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  await enter(page, 'Calls / s, phase 1', '12');
  await expect(page).toHaveURL(/quiet=2.4/);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('Sweep cancelled.')).toBeVisible();
  await expect.poll(() => page.workers(), LONG).toHaveLength(0);
});

test('says what is wrong with a link or an input @full', async ({ page }) => {
  await page.goto('./#/tune?usual=lots&p50=90&x=slidingWindowSize_4_100_7');
  await expect(page.getByRole('alert')).toContainText('left out: usual');
  await expect(field(page, 'Median latency, phase 1')).toHaveValue(/^90/);
  await page.getByRole('button', { name: 'Dismiss' }).click();

  await enter(page, 'Calls / s, phase 1', '1000');
  await expect(page.getByRole('alert')).toContainText('needs a budget of at least');
  await expect(page.getByRole('button', { name: 'Run sweep' })).toBeDisabled();
  await page.getByRole('button', { name: /^Raise the budget/ }).click();
  await expect(page.getByRole('button', { name: 'Run sweep' })).toBeEnabled();

  await page.goto('./#/tune?s=v1-broken');
  await expect(page.getByRole('alert')).toContainText('link');
  await expect(field(page, 'Calls / s, phase 1')).toHaveValue('1000');
});

for (const [width, colorScheme, query] of [
  [1440, 'light', `lang=en&${SMALL}`],
  [360, 'dark', 'lang=zh&preset=hystrix&budget=1&seeds=2&x=sleepWindowMs_1000_9000_14'],
] as const) {
  test(`is accessible at ${width} px in ${colorScheme} @full`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await page.goto(`./#/tune?${query}`);
    await sweep(page);
    await expect(page.locator('table[aria-busy=false]')).toBeVisible(LONG);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}

test('warns of a ranking from too few blips @full', async ({ page }) => {
  await page.goto('./#/tune?budget=1');
  await unfold(page, 'Maps');
  await page.getByRole('button', { name: 'Run sweep' }).click();
  await expect(page.getByText('Each cell met only 2 blips')).toBeVisible(LONG);
});

test('Undo outlives a trip to another page, but does not reach into another run @full', async ({
  page,
}) => {
  const undo = page.getByRole('button', { name: 'Undo' });
  await page.goto('./#/tune');
  const before = await field(page, 'Errors, phase 2').inputValue();
  await enter(page, 'Errors, phase 2', '61');
  await page.getByRole('link', { name: 'Your config', exact: true }).click();
  await page.getByRole('link', { name: 'Return to your last run in Tune' }).click();
  await undo.click();
  await expect(field(page, 'Errors, phase 2')).toHaveValue(before);

  await enter(page, 'Errors, phase 2', '62');
  await page.getByRole('link', { name: 'Learn', exact: true }).click();
  await page.goto(`./#/tune?s=${encodeLink(paymentIncident(4), 0)}`);
  await expect(undo).toBeDisabled();
});
