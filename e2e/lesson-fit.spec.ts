/** On a short phone a lesson's picture scrolls, and what the step is about must be in view. */
import { expect, test } from './support/test';

test.use({ viewport: { width: 390, height: 664 } });
test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: 'reduce' }));

const picture = (page) => page.getByRole('region', { name: 'Picture' });
const WHOLE = { ratio: 0.99 };

test('the figures that judge a task are in view @full', async ({ page }) => {
  for (const step of ['limiters/5', 'timeouts/6', 'fleet/2']) {
    await page.goto('about:blank');
    await page.goto(`./#/learn/${step}`);
    await expect(picture(page).locator('.figures dl')).toBeInViewport(WHOLE);
  }
});

test('the ladder shows the two rivals after the guess @full', async ({ page }) => {
  await page.goto('./#/learn/spring-cloud/4');
  await page.getByRole('button', { name: 'The YAML' }).click();
  for (const standing of ['wins', 'ignored']) {
    await expect(picture(page).getByText(standing, { exact: true })).toBeInViewport(WHOLE);
  }
});

test('the race’s sentence is whole @full', async ({ page }) => {
  await page.goto('./#/learn/cas-race/2');
  await expect(picture(page).getByText(/Pick a thread/)).toBeInViewport(WHOLE);
});

test('a short choice beside long ones is not broken in two @full', async ({ page }) => {
  await page.goto('./#/learn/spring-cloud/3');
  const lines = await page.getByText('None', { exact: true }).evaluate((label) => {
    const range = document.createRange();
    range.selectNode([...label.childNodes].find((node) => node.textContent.includes('None')));
    return range.getClientRects().length;
  });
  expect(lines).toBe(1);
});

const SHORT_SCREENS = [
  { width: 390, height: 664 },
  { width: 375, height: 553 },
  { width: 740, height: 360 },
];

for (const viewport of SHORT_SCREENS) {
  for (const step of ['sliding-window/5', 'three-states/2']) {
    test(`a task’s button stays under the finger in ${step}, ${viewport.height} px high @full`, async ({
      page,
    }) => {
      await page.setViewportSize(viewport);
      await page.goto(`./#/learn/${step}`);
      const send = page.getByRole('button', { name: 'Send failure' });
      await send.scrollIntoViewIfNeeded();
      await expect(page.getByRole('button', { name: 'Next' })).toBeInViewport(WHOLE);
      const before = await send.boundingBox();
      await send.click();
      await expect(page.locator('p', { hasText: 'Not there yet' })).toBeInViewport(WHOLE);
      expect(await send.boundingBox()).toEqual(before);

      await page.getByRole('button', { name: 'Show me' }).click();
      await expect(page.locator('p', { hasText: 'Done.' })).toBeInViewport(WHOLE);
    });
  }
}

test('PageDown reads the rest of the words before it leaves the step @full', async ({ page }) => {
  await page.goto('./#/learn/fallbacks/4');
  const words = page.locator('.words', { has: page.locator('p') });
  await words.waitFor();
  await page.keyboard.press('PageDown');
  await expect.poll(() => words.evaluate((box) => box.scrollTop)).toBeGreaterThan(0);
  await expect(page).toHaveURL(/fallbacks\/4$/);
  await words.evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await words.press('PageDown');
  await expect(page).toHaveURL(/fallbacks\/5$/);
});

async function print(page) {
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  await page.setViewportSize({ width: 718, height: 1047 });
}

test('a phone’s picture takes the width of the paper @full', async ({ page }) => {
  await page.goto('./#/learn/three-states/2');
  await page.getByRole('button', { name: 'Send failure' }).waitFor();
  await print(page);
  expect((await picture(page).boundingBox()).width).toBeGreaterThan(680);
});

test('paper has the whole picture, with labels that can be read @full', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await page.goto('./#/learn/sliding-window/5');
  const label = picture(page).locator('[data-timeline-chart]').getByText('Fixed window');
  const onScreen = await label.boundingBox();
  await print(page);
  await expect(label).toBeInViewport(WHOLE);
  expect((await label.boundingBox()).width).toBeGreaterThan(onScreen.width * 0.6);
});

test.describe('on the smallest phone', () => {
  test.use({ viewport: { width: 375, height: 553 } });

  test('a wrong guess keeps its verdict in view, above a long note @full', async ({ page }) => {
    await page.goto('./#/learn/retries/4');
    await page.getByRole('group', { name: /Guess/ }).getByRole('button').first().click();
    await expect(page.getByText('Usually said')).toBeAttached();
    await expect(page.getByText('Not quite')).toBeInViewport(WHOLE);
  });

  test('the states are clear of the figures @full', async ({ page }) => {
    await page.goto('./#/learn/tuning/3');
    const chart = await picture(page).locator('[data-timeline-chart] svg').boundingBox();
    const figures = await picture(page).locator('.figures').boundingBox();
    expect(chart.y + chart.height).toBeLessThanOrEqual(figures.y);
  });

  test('the sections give way to a lesson, and come back with the list @full', async ({ page }) => {
    await page.goto('./#/learn/limiters/4');
    await expect(picture(page).getByRole('heading', { name: /Leaky/ })).toBeInViewport(WHOLE);
    await page.getByRole('link', { name: 'All lessons' }).click();
    await expect(page.getByRole('link', { name: 'Playground', exact: true })).toBeInViewport();
  });
});
