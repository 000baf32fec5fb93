import type { Locator, Page } from '@playwright/test';
import { scenarioOf, send } from '../src/scenario/draft';
import { encodeLink } from '../src/scenario/link';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { expect, test } from './support/test';

const LIST = './#/interview/incidents';

function goals(page: Page): Locator {
  return page.getByRole('status', { name: /^(Goals|目标)$/ });
}

async function type(page: Page, label: string, value: string): Promise<void> {
  const field = page.getByRole('textbox', { name: label });
  await field.fill(value);
  await field.press('Enter');
}

async function unfold(page: Page, title: string): Promise<void> {
  await page.locator('summary', { hasText: title }).click();
}

async function recordRestFaults(page: Page): Promise<void> {
  const list = page.getByRole('group', { name: 'Count only these as failures' });
  await list.getByRole('combobox').selectOption({ label: 'HttpServerErrorException' });
  await list.getByRole('textbox').fill('ResourceAccessException');
  await list.getByRole('textbox').press('Enter');
}

const FIXES: Record<string, (page: Page) => Promise<void>> = {
  'never-opens': (page) => type(page, 'Minimum calls', '10'),
  'opens-early': (page) => type(page, 'Window size', '10'),
  'stuck-half-open': async (page) => {
    await unfold(page, 'Timeout');
    await page.getByRole('checkbox', { name: 'Limit the time of each call' }).check();
  },
  'never-closes': async (page) => {
    await unfold(page, 'What counts as failure');
    await page.getByRole('button', { name: /HttpClientErrorException/ }).click();
    await recordRestFaults(page);
  },
  'ignored-but-counted': async (page) => {
    await unfold(page, 'What counts as failure');
    await recordRestFaults(page);
  },
  'healthy-but-open': async (page) => {
    await unfold(page, 'Timeout');
    await type(page, 'Time limit', '2s');
    // Switched off and on, it is as the reader left it.
    await page.getByRole('checkbox', { name: 'Limit the time of each call' }).uncheck();
    await page.getByRole('checkbox', { name: 'Limit the time of each call' }).check();
  },
  'sentinel-never-opens': (page) => type(page, 'Error-ratio threshold', '0.5'),
  'five-in-eighty': async (page) => {
    await type(page, 'Counting period', '80s');
    await type(page, 'Time spent open', '10');
    await type(page, 'Error-count threshold', '4');
  },
  'one-shard-opens-all': async (page) => {
    await unfold(page, 'What one breaker covers');
    await page.getByRole('checkbox', { name: 'A breaker for each host' }).check();
  },
  'timeouts-out-of-order': async (page) => {
    await unfold(page, 'Timeout');
    await type(page, 'Time limit', '800ms');
  },
};

test('each incident starts unsolved and is solved with its controls @full', async ({ page }) => {
  test.slow();
  await page.goto(LIST);
  await expect(page.getByText('0 of 10 solved')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Everything fails and it stays closed' }).click();

  for (const [id, fix] of Object.entries(FIXES)) {
    await expect(page).toHaveURL(new RegExp(`/${id}$`));
    await expect(goals(page)).toHaveText(/^\d of \d met$/);
    await page.getByRole('button', { name: 'Pause' }).click();
    await expect(page.getByRole('heading', { name: 'The cause' })).toHaveCount(0);
    await fix(page);
    await expect(goals(page)).toHaveText('Solved');
    await expect(page.getByRole('heading', { name: 'The cause' })).toBeVisible();
    await page.getByRole('link', { name: /^(Next incident|All incidents)$/ }).click();
  }

  await page.reload();
  await expect(page.getByText('10 of 10 solved')).toBeVisible();
});

test('the stage follows the settings, and an eager breaker fails on the good day @full', async ({
  page,
}) => {
  const state = page.getByRole('status', { name: 'Breaker state' });
  const seek = async (t: string) => {
    await page.getByRole('button', { name: 'Pause' }).click();
    await page.getByRole('slider', { name: 'Timeline' }).fill(t);
  };
  await page.goto(`${LIST}/never-opens`);
  await seek('13000');
  await expect(state).toHaveText('CLOSED');
  await expectAccessible(page);

  await type(page, 'Minimum calls', '1');
  await expect(state).toHaveText('OPEN');
  const staysClosed = page.getByRole('listitem').filter({ hasText: 'It never opens' });
  await expect(staysClosed).toHaveText(/Not met:.*It opened at 0\.8 s/s);
  await expect(goals(page)).toHaveText('2 of 3 met');

  await page.getByRole('radio', { name: 'The service is well' }).check();
  await seek('1000');
  await expect(state).toHaveText('OPEN');
  await page.getByRole('button', { name: 'Start over' }).click();
  await expect(state).toHaveText('CLOSED');
  await expect(goals(page)).toHaveText('1 of 3 met');
});

test('hints lead to a fix that is shown but not counted, on a Chinese phone @full', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`${LIST}/never-closes?lang=zh`);
  await page.getByRole('button', { name: '暂停' }).click();
  await page.getByRole('button', { name: '去看目标' }).click();
  await expect(goals(page)).toBeInViewport();
  for (const hint of [1, 2, 3]) await page.getByRole('button', { name: `看提示 ${hint}` }).click();
  await page.getByRole('button', { name: '直接看修复方案' }).click();

  await expect(goals(page)).toHaveText('未计入');
  await expect(page.getByText(/recordExceptions: \[\] → ResourceAccess/)).toBeInViewport();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.getByRole('link', { name: '全部故障' }).click();
  await expect(page.getByText('已解决 0 / 10')).toBeVisible();
  await expectNoSidewaysScroll(page);
});

test('a look at another strategy leaves the threshold as it was, even over a reload', async ({
  page,
}) => {
  await page.goto('./#/interview/incidents/sentinel-never-opens');
  await page.getByRole('radio', { name: 'Error count' }).check();
  await page.reload();
  await page.getByRole('radio', { name: 'Error ratio' }).check();
  await expect(page.getByLabel('Error-ratio threshold').first()).toHaveValue('1');
});

test('a goal that is missed in another outage leads to that run', async ({ page }) => {
  await page.goto(`${LIST}/stuck-half-open`);
  await type(page, 'Wait while open', '15s');
  const recovery = page.getByRole('listitem').filter({ hasText: 'of recovery' });
  await expect(recovery).toHaveText(/Not met:.*Outage 2.*did not close/s);
  await recovery.getByRole('button', { name: 'Watch: Outage 2' }).click();
  await expect(page.getByRole('radio', { name: 'Outage 2' })).toBeChecked();
  await page.getByRole('slider', { name: 'Timeline' }).fill('70000');
  await expect(page.getByRole('status', { name: 'Breaker state' })).toHaveText('HALF_OPEN');
});

test('the work outlives Back and a reload, and counts after Start over @full', async ({ page }) => {
  const button = (name: string): Locator => page.getByRole('button', { name });
  await page.goto(`${LIST}/never-opens`);
  await type(page, 'Minimum calls', '60');
  await button('Show hint 1').dblclick();
  await button('Open in playground').click();
  await expect(page).toHaveURL(/playground/);
  await page.goBack();
  await expect(button('Show hint 2')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Minimum calls' })).toHaveValue('60');

  await button('Show hint 2').click();
  await button('Show hint 3').dblclick();
  await button('Show me a fix').dblclick();
  await page.reload();
  await expect(goals(page)).toHaveText('Not counted');
  await button('Start over').click();
  await type(page, 'Minimum calls', '10');
  await expect(goals(page)).toHaveText('Solved');
  await page.getByRole('link', { name: 'All incidents' }).click();
  await expect(page.getByText('1 of 10 solved')).toBeVisible();
});

test('an unknown incident says so, over the list @full', async ({ page }) => {
  await page.goto(`${LIST}/no-such-thing`);
  await expect(page.getByRole('alert')).toContainText('no incident at this address');
  await expect(page.getByRole('heading', { level: 2 })).toHaveCount(10);
});

test('Back returns to the same place in the list', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('./#/interview/incidents');
  const last = page.getByRole('main').getByRole('listitem').last().getByRole('link');
  await last.scrollIntoViewIfNeeded();
  await expect(last).toBeInViewport();
  await last.click();
  await expect(page.getByText('Incident 10 of 10')).toBeInViewport();
  await page.goBack();
  await expect(last).toBeInViewport();
});

test('arrow keys pass over classes, Enter adds one, and the count stays in view @full', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 600 });
  await page.goto(`${LIST}/never-closes`);
  await unfold(page, 'What counts as failure');
  const list = page.getByRole('group', { name: 'Count only these as failures' });
  const chosen = list.locator('.class');
  const before = await chosen.count();
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter'])
    await list.getByRole('combobox').press(key);
  await expect(chosen).toHaveCount(before + 1);
  await expect(goals(page)).toBeInViewport();

  await chosen.last().press('Enter');
  await expect(chosen).toHaveCount(before);
  await expect(list.getByRole('combobox')).toBeFocused();
});

test('a slider that is dragged past the answer solves nothing @full', async ({ page }) => {
  await page.goto(`${LIST}/never-opens`);
  const slider = page.getByRole('slider', { name: 'Minimum calls' });
  await slider.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  let across = width / 2;
  while ((await goals(page).innerText()) !== '3 of 3 met' && across > 0) {
    await page.mouse.move(x + (across -= 5), y + height / 2);
  }
  expect(across).toBeGreaterThan(0);
  await page.mouse.move(x - 10, y + height / 2);
  await page.mouse.up();
  await expect(goals(page)).toHaveText('2 of 3 met');
  await expect(page.getByRole('link', { name: 'Next incident' })).toBeHidden();

  await type(page, 'Minimum calls', '100');
  await slider.focus();
  for (let repeats = 0; repeats < 60; repeats += 1) await page.keyboard.down('ArrowLeft');
  await page.keyboard.up('ArrowLeft');
  await expect(slider).toHaveValue('0');
  await expect(page.getByRole('link', { name: 'Next incident' })).toBeHidden();

  const change = page.getByRole('listitem').filter({ hasText: 'minimumNumberOfCalls: 100 →' });
  await type(page, 'Minimum calls', '10');
  await expect(change).toBeVisible();
  await type(page, 'Minimum calls', '200');
  await expect(change).toBeHidden();
});

test('a deployed file is still YAML once it is copied @full', async ({ page }) => {
  await page.goto(`${LIST}/never-closes`);
  await page.locator('figure .file').selectText();
  const copied = await page.evaluate(() => String(getSelection()));
  await page.goto('./#/config');
  await page.getByRole('textbox', { name: 'Paste or drop a config' }).fill(copied);
  await expect(page.getByRole('button', { name: 'Next: your incident' })).toBeVisible();
});

test('the tally says whose view it is where the breaker passes over an error @full', async ({
  page,
}) => {
  const decliningRun = (ignoreExceptions: string[]) =>
    scenarioOf({
      breakers: [{ library: 'resilience4j', config: { ignoreExceptions } }],
      actions: [send(0, 'failure')],
    });
  await page.goto(`./#/playground?s=${encodeLink(decliningRun([]), 5000)}`);
  await expect(page.locator('[data-total=failed]')).toHaveAttribute('data-value', '1');
  await expect(page.getByText('as the caller sees them')).toBeHidden();
  await page.goto(`./#/playground?s=${encodeLink(decliningRun(['java.lang.Exception']), 5000)}`);
  await expect(page.getByText('as the caller sees them')).toBeVisible();
});
