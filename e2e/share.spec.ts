import {
  breakerState,
  button,
  openFold,
  openPreset,
  seek,
  send,
  shareLink,
  timeline,
  total,
} from './support/playground';
import { expect, test } from './support/test';

const pictures = (page) => page.locator('.pictures, .sentence p, .flow').allInnerTexts();

async function linkToOpenBreaker(page) {
  await openPreset(page, 'outage', 2000);
  await button(page, 'Send failure').click();
  await seek(page, 8000);
  return shareLink(page);
}

test('a link opens paused on the same picture in a fresh browser', async ({
  page,
  context,
  openFresh,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const link = await linkToOpenBreaker(page);
  await expect(page.getByText('Copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  const fresh = await openFresh(link);
  await expect(button(fresh, 'Play')).toBeVisible();
  await expect(timeline(fresh)).toHaveValue('8000');
  expect(await pictures(fresh)).toEqual(await pictures(page));
});

test('a link keeps the dependency that was in view @full', async ({ page, openFresh }) => {
  await openPreset(page, 'cascade-protected', 8000);
  await button(page, 'Watch checkout').click();
  const fresh = await openFresh(await shareLink(page));
  await expect(button(fresh, 'Watch checkout')).toHaveAttribute('aria-pressed', 'true');
  await expect(breakerState(fresh)).toHaveText('No breaker');
});

test('what chat apps add to a link does no harm @full', async ({ page }) => {
  const link = await linkToOpenBreaker(page);
  for (const added of [').', '。', '?from=timeline&isappinstalled=0', '#wechat_redirect']) {
    await openPreset(page, 'by-hand');
    await page.goto(link + added);
    await expect(timeline(page), added).toHaveValue('8000');
    await expect(page.getByRole('alert')).toBeHidden();
  }
});

test('a cut-off, altered or newer link says which, over a working page @full', async ({
  page,
  openFresh,
}) => {
  const link = await linkToOpenBreaker(page);
  const middle = link.length - 30;
  const broken = {
    'cut off': link.slice(0, -20),
    altered: link.slice(0, middle) + (link[middle] === 'A' ? 'B' : 'A') + link.slice(middle + 1),
    'newer version': link.replace('s=v2', 's=v3'),
  };
  for (const [words, url] of Object.entries(broken)) {
    const fresh = await openFresh(url);
    await expect(fresh.getByRole('alert')).toContainText(words);
    await expect(total(fresh, 'succeeded')).not.toHaveText('0');
    await fresh.close();
  }
});

test('a reload keeps the run, and clicks add nothing to the history', async ({ page }) => {
  await openPreset(page, 'by-hand');
  const entries = await page.evaluate(() => history.length);
  await send(page, 'Send failure');
  await send(page, 'Send failure');
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.reload();
  await seek(page, 5000);
  await expect(total(page, 'failed')).toHaveText('2');
  await expect(page.getByRole('combobox', { name: 'Scenario' })).toHaveValue('by-hand');
});

async function setQuestion(page) {
  await openPreset(page, 'outage', 6500);
  await button(page, 'Share').click();
  await openFold(page, 'Add a title or a question');
  await page.getByRole('textbox', { name: 'Question' }).fill('Will it open?');
  await page.getByRole('checkbox', { name: 'Ask first' }).check();
}

test('"ask first" hides the future until the reader has guessed, and words stay text', async ({
  page,
  openFresh,
}) => {
  await setQuestion(page);
  await page.getByRole('textbox', { name: 'Title' }).fill('<img src=x onerror=alert(1)> **熔断**');
  const fresh = await openFresh(
    await page.getByRole('textbox', { name: 'Scenario link' }).inputValue(),
  );

  await expect(fresh.locator('strong', { hasText: '<img' })).toHaveText(
    '<img src=x onerror=alert(1)> **熔断**',
  );
  const chart = fresh.locator('[data-timeline-chart]');
  await expect(chart).toContainText('CLOSED');
  await expect(chart).not.toContainText('OPEN');
  await timeline(fresh).press('End');
  await expect(timeline(fresh)).toHaveValue('6500');

  await timeline(fresh).press('Home');
  await expect(timeline(fresh)).toHaveValue('0');
  await fresh.reload();
  await expect(timeline(fresh)).toHaveValue('6500');

  await fresh.getByRole('textbox', { name: 'Your guess' }).fill('yes');
  await button(fresh, 'Reveal').click();
  await expect(chart).toContainText('OPEN');
  await expect(breakerState(fresh)).toHaveText('OPEN');
});

test('an author’s question outlives Reset, asks an audience, and never its author @full', async ({
  page,
}) => {
  await setQuestion(page);
  await page.keyboard.press('Escape');

  const chart = page.locator('[data-timeline-chart]');
  await button(page, 'Present').click();
  await expect(button(page, 'Reveal')).toBeVisible();
  await expect(chart).not.toContainText('OPEN');
  await button(page, 'Leave').click();
  await expect(chart).toContainText('OPEN');

  await button(page, 'Present').click();
  await button(page, 'Reveal').click();
  await button(page, 'Leave').click();
  await button(page, 'Present').click();
  await expect(button(page, 'Reveal')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Send failure')).toBeEnabled();

  await button(page, 'Send failure').click();
  await button(page, 'Reset').click();
  await expect(page.getByText('Will it open?')).toBeHidden();
  await button(page, 'Undo').click();
  await expect(page.getByText('Will it open?')).toBeVisible();
  await page.keyboard.press('y');
  await expect(page.getByText('Will it open?')).toBeHidden();
  await button(page, 'Undo').click();
  await expect(page.getByText('Will it open?')).toBeVisible();

  await page.getByRole('button', { name: /Compare/ }).click();
  await expect(button(page, 'Edit lane A')).toBeEnabled();
  await expect(page.getByText('Will it open?')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Edit lane A')).toBeEnabled();
});

test('a local address takes a public base URL, and a link from that host can be pasted @full', async ({
  page,
}) => {
  await linkToOpenBreaker(page);
  await expect(page.getByText('This address is local')).toBeVisible();
  await page.getByRole('textbox', { name: 'Public base URL' }).fill('https://example.org/lab');
  await expect(page.getByText('This address is local')).toBeHidden();
  const link = await page.getByRole('textbox', { name: 'Scenario link' }).inputValue();
  expect(link).toMatch(/^https:\/\/example\.org\/lab\/#\/playground\?s=v2/);
  await openFold(page, 'Embed');
  await expect(page.getByRole('textbox', { name: 'Iframe code' })).toHaveValue(
    /^<iframe src="https:\/\/example\.org\/lab\/#\/playground\?[^"]*figure=flow%2Cwindow/,
  );

  await button(page, 'Close').click();
  await openPreset(page, 'by-hand');
  await button(page, 'Share').click();
  await openFold(page, 'Open a link');
  await page.getByRole('textbox', { name: 'Open a link from any host' }).fill(`看这个：${link}。`);
  await button(page, 'Open').click();
  await expect(timeline(page)).toHaveValue('8000');
  await expect(breakerState(page)).toHaveText('OPEN');
});

test('a pasted link to a figure opens the whole page @full', async ({ page }) => {
  await openPreset(page, 'by-hand');
  await button(page, 'Share').click();
  await openFold(page, 'Open a link');
  await page
    .getByRole('textbox', { name: 'Open a link from any host' })
    .fill('https://example.org/#/playground?preset=outage&embed=1&figure=flow&control=play');
  await button(page, 'Open').click();
  await expect(page).toHaveURL(/#\/playground\?preset=outage$/);
  await expect(page.getByRole('navigation')).toBeVisible();
});

test('an embedded run shows only the stage @full', async ({ page }) => {
  await page.goto('./#/playground?preset=outage&embed=1');
  await expect(breakerState(page)).toBeVisible();
  await expect(page.getByRole('navigation')).toBeHidden();
  await expect(page.getByRole('slider', { name: 'Window size' })).toBeHidden();
});

test('an unknown preset or page gets a message', async ({ page }) => {
  await page.goto('./#/playground?preset=nope');
  await expect(page.getByRole('alert')).toHaveText('There is no preset named “nope”.');
  await page.goto('./#/nowhere');
  await expect(page.getByRole('alert').first()).toContainText('no page at this address');
  await expect(breakerState(page)).toBeVisible();
});
