import { button, openFold, openPreset, timeline, total, typeValue } from './support/playground';
import { expect, test } from './support/test';

const scenario = (page) => page.getByRole('combobox', { name: 'Scenario' });
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const typed = (page, label) => field(page, `${label}, typed value`);

/** Stands for any moment at which the address has not yet caught up. */
async function freezeAddress(page) {
  await page.evaluate(() => {
    const replaceState = history.replaceState.bind(history);
    history.replaceState = (state) => replaceState(state, '');
  });
}

test('a reload and Back keep an edit that the address never got', async ({ page }) => {
  await openPreset(page, 'by-hand', 1000);
  await freezeAddress(page);
  await typeValue(page, 'Window size', '7');
  await page.getByRole('link', { name: 'Learn', exact: true }).click();
  await page.goBack();
  await expect(typed(page, 'Window size')).toHaveValue('7');

  await typeValue(page, 'Window size', '8');
  // As a browser does when the address is rewritten during a reload.
  await page.evaluate(() => history.replaceState(null, ''));
  await page.reload();
  await expect(typed(page, 'Window size')).toHaveValue('8');
  await expect(timeline(page)).toHaveValue('1000');
  await expect(scenario(page)).toHaveValue('by-hand');
});

test('Undo and Redo work on after a visit to another page', async ({ page }) => {
  await openPreset(page, 'by-hand', 1000);
  await typeValue(page, 'Window size', '7');
  await typeValue(page, 'Window size', '8');
  await button(page, 'Undo').click();
  await page.getByRole('link', { name: 'Learn', exact: true }).click();
  await page.goBack();
  await button(page, 'Undo').click();
  await expect(typed(page, 'Window size')).toHaveValue('10');
  await page.keyboard.press('y');
  await page.keyboard.press('y');
  await expect(typed(page, 'Window size')).toHaveValue('8');
});

test('each entry of the history has its own run, and a preset opens afresh', async ({ page }) => {
  await openPreset(page, 'by-hand');
  await typeValue(page, 'Window size', '7');
  await scenario(page).selectOption('flapping');
  await expect(typed(page, 'Window size')).toHaveValue('4');
  await scenario(page).selectOption('by-hand');
  await expect(typed(page, 'Window size')).toHaveValue('10');
  await page.goBack();
  await expect(scenario(page)).toHaveValue('flapping');
  await page.goBack();
  await expect(typed(page, 'Window size')).toHaveValue('7');
  await expect(total(page, 'failed')).toHaveText('0');
});

test('a question is copied as it is typed, and outlives Undo and a reload @full', async ({
  page,
  context,
  openFresh,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openPreset(page, 'outage', 6500);
  await typeValue(page, 'Window size', '7');
  await button(page, 'Share').click();
  await openFold(page, 'Add a title or a question');
  await field(page, 'Question').pressSequentially('Open?');
  await page.getByRole('checkbox', { name: 'Ask first' }).check();
  const link = await field(page, 'Scenario link').inputValue();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await expect(page.getByText('Copied.')).toBeVisible();

  await button(page, 'Undo').click();
  await expect(typed(page, 'Window size')).not.toHaveValue('7');
  await page.reload();
  await expect(page.getByText('Open?', { exact: true })).toBeVisible();
  await expect(button(page, 'Reveal')).toBeHidden();

  const reader = await openFresh(link);
  await field(reader, 'Your guess').fill('yes');
  await reader.reload();
  await expect(field(reader, 'Your guess')).toHaveValue('yes');
  await expect(button(reader, 'Reveal')).toBeVisible();
});

test('Tune: a double click sweeps, and Try and a reload keep later edits @full', async ({
  page,
}) => {
  await page.goto('./#/tune?budget=0.3&x=slidingWindowSize_4_100_3&y=failureRateThreshold_20_80_3');
  await button(page, 'Run sweep').dblclick();
  await expect(page.getByRole('grid')).toHaveCount(3, { timeout: 60_000 });
  await freezeAddress(page);
  await page.locator('summary', { hasText: 'Current settings' }).click();
  await typeValue(page, 'Minimum calls', '3');
  await page.locator('summary', { hasText: 'Every cell' }).click();
  await page.getByRole('button', { name: /^Try 100\scalls, 80%/ }).click();
  await expect(typed(page, 'Minimum calls')).toHaveValue('3');
  await page.reload();
  await expect(button(page, 'Back to the advice')).toBeVisible({ timeout: 60_000 });
  await expect(typed(page, 'Minimum calls')).toHaveValue('3');
});

const LONG_PAGES = {
  'interview/cheat-sheet': 'main h2',
  'interview/code': 'main h2',
  'interview/questions': 'main h2',
  'interview/drills?level=ordinary&seed=4': 'main h2',
  'interview/incidents/never-opens': 'main h1',
  'interview/answer': 'main h1',
  'compare?preset=three-libraries': 'main .lanes',
  tune: 'main table[aria-busy=false]',
};

for (const [route, landmark] of Object.entries(LONG_PAGES)) {
  test(`a reader keeps their place in #/${route} across Back and a reload @full`, async ({
    page,
  }) => {
    const place = () => page.evaluate(() => scrollY);
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(`./#/${route}`);
    await expect(page.locator(landmark).first()).toBeVisible();
    await page.evaluate(() => scrollTo(0, 250));
    await page.getByRole('link', { name: 'Learn', exact: true }).click();
    await expect(page.locator('main a[href^="#/learn/"]').first()).toBeVisible();
    expect(await place()).toBe(0);
    await page.goBack();
    await expect.poll(place).toBe(250);
    await page.reload();
    await expect.poll(place).toBe(250);
  });
}

test('a reader keeps their place far down all the questions, below an open one @full', async ({
  page,
}) => {
  const place = () => page.evaluate(() => scrollY);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('./#/interview/questions');
  await page.getByRole('radio', { name: 'All', exact: true }).click();
  await page.locator('main h3 button').nth(20).waitFor();
  await page.locator('main h3 button').nth(3).click();
  await page.evaluate(() => scrollTo(0, 4000));
  await page.getByRole('link', { name: 'Learn', exact: true }).click();
  await expect(page.locator('main a[href^="#/learn/"]').first()).toBeVisible();
  await page.goBack();
  await expect(page.locator('main h3 button').nth(3)).toHaveAttribute('aria-expanded', 'true');
  await expect.poll(place).toBe(4000);
  await page.reload();
  await expect(page.locator('main h3 button').nth(3)).toHaveAttribute('aria-expanded', 'true');
  await expect.poll(place).toBe(4000);
});

const CHANGED_PAGES = {
  'interview/drills?level=ordinary&seed=4': async (page) => {
    await page.getByRole('radio', { name: /^CLOSED/ }).click();
    await page.getByRole('radio', { name: /round of probing/ }).click();
    await button(page, 'Check').click();
    return button(page, 'Replay on the stage');
  },
  'interview/answer': async (page) => {
    await button(page, 'Play').click();
    await button(page, 'Pause').click();
    return page.locator('main [role=img]').first();
  },
  tune: async (page) => {
    await openFold(page, 'Current settings');
    return typed(page, 'Minimum calls');
  },
};

for (const [route, change] of Object.entries(CHANGED_PAGES)) {
  test(`Back and a reload find #/${route} as it was left, at the same place @full`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(`./#/${route}`);
    const shown = await change(page);
    await expect(shown).toBeVisible();
    await page.evaluate(() => scrollTo(0, 40));
    await page.getByRole('link', { name: 'Learn', exact: true }).click();
    await expect(page.locator('main a[href^="#/learn/"]').first()).toBeVisible();
    for (const comeBack of [() => page.goBack(), () => page.reload()]) {
      await comeBack();
      await expect(shown).toBeVisible();
      await expect.poll(() => page.evaluate(() => scrollY)).toBe(40);
    }
  });
}

const fold = (page, title) => page.locator('details', { hasText: title }).last();

test('a fold stays as it was left when its title changes with the language @full', async ({
  page,
}) => {
  await page.goto('./#/interview/code/3');
  await openFold(page, 'Hint');
  await button(page, '中文').click();
  await page.reload();
  await expect(fold(page, '提示')).toHaveAttribute('open');
  await openFold(page, '提示');
  await button(page, 'English').click();
  await page.reload();
  await expect(fold(page, 'Hint')).not.toHaveAttribute('open');
});

test('open folds outlive another scenario, and a count that joins their title @full', async ({
  page,
}) => {
  await openPreset(page, 'outage');
  await openFold(page, 'Slow calls');
  await scenario(page).selectOption('flapping');
  await openFold(page, 'Traps in this config');
  await expect(fold(page, 'Traps in this config · 3')).toHaveAttribute('open');
  await page.goBack();
  await expect(scenario(page)).toHaveValue('outage');
  await page.goForward();
  // Playwright takes a rewrite of the address for Forward's end, and would reload the old entry.
  await expect(scenario(page)).toHaveValue('flapping');
  await page.reload();
  await expect(fold(page, 'Slow calls')).toHaveAttribute('open');
  await expect(fold(page, 'Traps in this config · 3')).toHaveAttribute('open');
});

test('an answer that was heard to its end opens at its start @full', async ({ page }) => {
  await page.goto('./#/interview/answer/short');
  await page.getByRole('slider').press('End');
  await expect(page.getByText('0:30 / 0:30')).toBeVisible();
  await page.reload();
  await expect(page.getByText('0:00 / 0:30')).toBeVisible();
});

test('a reload before the page has heard of Back opens the run of its address @full', async ({
  page,
}) => {
  await page.addInitScript(() =>
    addEventListener('hashchange', (event) => window.isBusy && event.stopImmediatePropagation()),
  );
  await openPreset(page, 'outage');
  await scenario(page).selectOption('flapping');
  await expect(button(page, 'Pause')).toBeVisible();
  await page.evaluate(() => (window.isBusy = true));
  await page.goBack();
  await page.reload();
  await expect(scenario(page)).toHaveValue('outage');
});
