/** A phone held sideways: what a tap changes is in view. */
import { expectNoSidewaysScroll } from './support/accessibility';
import { button } from './support/playground';
import { expect, test } from './support/test';

const WHOLE = { ratio: 0.99 };

for (const viewport of [
  { width: 667, height: 375 },
  { width: 844, height: 390 },
]) {
  test.describe(`at ${viewport.width}×${viewport.height} @full`, () => {
    test.use({ viewport, hasTouch: true, contextOptions: { reducedMotion: 'reduce' } });

    test('a figure of the front page is beside its button', async ({ page }) => {
      await page.goto('./');
      await button(page, 'Slow down recommendations').first().waitFor();
      const figure = page.locator('section.figured').nth(2);
      await figure.scrollIntoViewIfNeeded();
      const send = figure.getByRole('button', { name: 'Send failure' });
      await send.tap();
      await expect(figure.locator('.picture')).toBeInViewport(WHOLE);
      await expect(send).toBeInViewport(WHOLE);
    });

    test('a lesson and the playground show the ring with their buttons', async ({ page }) => {
      const ring = page.getByRole('img', { name: /^Ring buffer/ });
      await page.goto('./#/learn/ring-buffer/2');
      await expect(ring).toBeInViewport(WHOLE);
      await expect(button(page, 'Next')).toBeInViewport(WHOLE);
      await page.goto('./#/playground?preset=outage');
      await expect(button(page, 'Send failure')).toBeInViewport(WHOLE);
      await expect(ring).toBeInViewport(WHOLE);
      await expectNoSidewaysScroll(page);
    });

    test('an embedded or presented playground shows the ring with its buttons', async ({
      page,
    }) => {
      const ring = page.getByRole('img', { name: /^Ring buffer/ });
      await page.goto('./#/playground?preset=outage&embed=1');
      await expect(ring).toBeInViewport(WHOLE);
      await expect(button(page, 'Send failure')).toBeInViewport(WHOLE);
      await page.goto('./#/playground?preset=outage');
      await page.getByRole('main').getByRole('button', { name: 'More' }).tap();
      await page.getByText('Time', { exact: true }).tap();
      await button(page, 'Present').tap();
      await button(page, 'Leave').waitFor();
      await expect(ring).toBeInViewport(WHOLE);
      await expect(button(page, 'Send failure')).toBeInViewport(WHOLE);
    });

    test('a chain shows its last service whole', async ({ page }) => {
      await page.goto('./#/playground?preset=chain');
      await expect(page.locator('.chain .member').last()).toBeInViewport(WHOLE);
    });

    test('Compare shows its lanes’ bands, and the menu that More opens', async ({ page }) => {
      await page.goto('./#/compare');
      await expect(page.getByRole('slider', { name: 'Timeline' })).toBeInViewport(WHOLE);
      await expect(button(page, 'Send failure')).toBeInViewport(WHOLE);
      await button(page, 'Present').tap();
      await button(page, 'Leave').waitFor();
      await button(page, 'More').tap();
      await expect(page.locator('.menu').getByRole('button').first()).toBeInViewport();
    });

    test('a mock question shows though its options do not fit', async ({ page }) => {
      await page.goto('./#/interview/mock?seed=1&again=cascade-order');
      await expect(page.locator('.ask')).toBeFocused();
      await expect(page.locator('.ask')).toBeInViewport(WHOLE);
    });
  });
}

test('a lesson’s steps leave its title clear at 568×320 @full', async ({ page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await page.goto('./#/learn/slow-calls/2');
  const title = await page.getByRole('heading', { level: 1 }).boundingBox();
  const steps = await page.locator('.head nav').boundingBox();
  expect(steps.y).toBeGreaterThanOrEqual(title.y + title.height);
});
