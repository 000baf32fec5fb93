/** The keyboard's place outlives the control that had it. */
import { breakerState, button, openPreset } from './support/playground';
import { expect, test } from './support/test';

test('removing the last lane leaves the focus on the one before it @full', async ({ page }) => {
  await page.goto('./#/compare');
  await button(page, 'Edit lane C').press('Enter');
  await button(page, 'Remove lane C').press('Enter');
  await expect(button(page, 'Edit lane B')).toBeFocused();
});

test('Start over hands the focus to Show me @full', async ({ page }) => {
  await page.goto('./#/learn/ring-buffer/4');
  await button(page, 'Send success').press('Enter');
  await button(page, 'Start over').press('Enter');
  await expect(button(page, 'Show me')).toBeFocused();
});

test('the ring keeps the focus as a change of state empties it @full', async ({ page }) => {
  await openPreset(page, 'outage', 3000);
  const flip = page.locator('.window .hint button');
  await flip.focus();
  for (const state of ['OPEN', 'HALF_OPEN']) {
    await page.keyboard.press('n');
    await expect(breakerState(page)).toHaveText(state);
  }
  await expect(flip).toBeFocused();
  await expect(flip).toHaveAttribute('aria-disabled', 'true');
});

test('a button that leads to another page leaves the focus on that page @full', async ({
  page,
}) => {
  await page.goto('./#/playground?preset=outage');
  await button(page, 'Tune this breaker').press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
});

test('Escape and Tab leave the editor, with a selection too @full', async ({ page }) => {
  await page.goto('./#/interview/code');
  const editor = page.locator('.cm-content');
  await editor.focus();
  const code = await editor.innerText();
  for (const key of ['Control+Home', 'Shift+ArrowDown', 'Escape', 'Tab'])
    await page.keyboard.press(key);
  await expect(editor).not.toBeFocused();
  expect(await editor.innerText()).toBe(code);

  await editor.click();
  await page.keyboard.press('Tab');
  await expect(editor).toBeFocused();
});

test('a card that leads to a kind of practice leaves the focus on the page @full', async ({
  page,
}) => {
  await page.goto('./#/interview');
  await page.getByRole('link', { name: /^Questions/ }).press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
});

test('the arrow key takes the focus out of a step before that goes @full', async ({ page }) => {
  await page.goto('./#/learn/ring-buffer/4');
  await button(page, 'Send success').press('ArrowRight');
  await expect(page).toHaveURL(/ring-buffer\/5$/);
  await expect(button(page, 'Next')).toBeFocused();
});

test('Back returns the focus to the link that left the front page @full', async ({ page }) => {
  await page.goto('./#/');
  await button(page, 'Slow down recommendations').waitFor();
  const link = page.getByRole('link', { name: /Full lesson: The three states/ }).first();
  await link.press('Enter');
  await button(page, 'Next').waitFor();
  await page.goBack();
  await expect(link).toBeFocused();
});

test('Share keeps its keys, and gives way to a control beneath it @full', async ({ page }) => {
  await page.goto('./#/learn/why/2');
  await button(page, 'Share').click();
  const panel = page.getByRole('dialog');
  await button(panel, 'Close').press('ArrowRight');
  await page.getByRole('region', { name: 'Picture' }).press('ArrowRight');
  await expect(page).toHaveURL(/why\/3$/);
  await expect(panel).toBeVisible();
  await panel.locator('summary').last().press('Tab');
  await expect(page.getByRole('link', { name: 'All lessons' })).toBeFocused();
  await expect(panel).toBeHidden();
});

test('the event log takes the focus, and Escape gives it back @full', async ({ page }) => {
  await openPreset(page, 'outage', 3000);
  await button(page, 'Event log').press('Enter');
  await expect(page.locator('.sidebar :focus')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Event log')).toBeFocused();
});

test('a click on the event log leaves Space for playing @full', async ({ page }) => {
  await openPreset(page, 'outage', 3000);
  await button(page, 'Event log').click();
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
});
