import { findTestBrowser } from '../scripts/find-browser.js';
import { expect, test } from './support/test';

test.use({
  viewport: { width: 1440, height: 600 },
  launchOptions: { executablePath: findTestBrowser(), ignoreDefaultArgs: ['--hide-scrollbars'] },
});

test('a dialog closes on a click on its backdrop, but not on its scrollbar or a drag', async ({
  page,
}) => {
  await page.goto('./#/playground');
  await page.getByRole('button', { name: 'Import config', exact: true }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: 'Try an example' }).click();
  // The parser loads on demand, and the dialog is short until it has read the text.
  await expect(dialog.getByRole('button', { name: 'Run this breaker' })).toBeVisible();
  const scrollbarWidth = await dialog.evaluate((sheet) => sheet.offsetWidth - sheet.clientWidth);
  expect(scrollbarWidth).toBeGreaterThan(10);

  const { x, y, width, height } = await dialog.boundingBox();
  const scrollbar = [x + width - 6, y + height / 3] as const;
  const inside = [x + 10, y + height / 2] as const;
  const backdrop = [x - 40, y + height / 2] as const;
  for (const [from, to] of [
    [scrollbar, scrollbar],
    [scrollbar, backdrop],
    [inside, backdrop],
    [backdrop, inside],
  ]) {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to);
    await page.mouse.up();
    await expect(dialog).toBeVisible();
  }

  await page.mouse.click(...backdrop);
  await expect(dialog).toBeHidden();
  await page.getByRole('button', { name: 'Import config', exact: true }).click();
  await expect(dialog.getByRole('textbox')).toHaveValue(/resilience4j/);
});
