import { breakerState, button } from './support/playground';
import { onSlowPhone } from './support/slow-phone';
import { expect, test } from './support/test';

onSlowPhone();

const wires = (page) => page.getByRole('img', { name: /in flight/ });

function hasPaint(canvas) {
  return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
}

test('a slow phone plays with lighter pictures, and pauses with the full ones', async ({
  page,
}) => {
  await page.goto('./#/playground');
  const canvas = wires(page).locator('canvas');
  await expect.poll(() => canvas.evaluate(hasPaint)).toBe(true);

  await button(page, 'Break service').tap();
  await expect(breakerState(page)).toHaveText('OPEN');
  await expect(canvas).toBeVisible();

  await button(page, 'Pause').tap();
  await expect(canvas).toHaveCount(0);
});

test('a slider changes the run under the menu, which is drawn whole when it closes', async ({
  page,
}) => {
  await page.goto('./#/playground?preset=flapping');
  const gate = page.getByText(/Failed ≥/);
  await expect(gate).toContainText('Failed ≥ 50%');
  await expect(wires(page).locator('canvas')).toBeVisible();

  await button(page, 'Settings').tap();
  await expect(gate).toHaveCount(0);
  await page.getByRole('slider', { name: 'Failure threshold' }).press('End');
  await button(page, 'Close').tap();
  await expect(gate).toContainText('Failed ≥ 100%');
});
