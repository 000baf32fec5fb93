import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { encodeLink } from '../src/scenario/link';
import { presetScenario } from '../src/scenario/presets/presets';
import { breakerState, button, openFold, openPreset, seek, timeline } from './support/playground';
import { expect, test } from './support/test';

const scenario = (page: Page) => page.getByRole('combobox', { name: 'Scenario' });

/** How far the page can scroll, across and down. */
function overflow(page: Page) {
  return page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
}

/** How much of the content of each box does not fit in it. */
function spill(boxes: Locator) {
  return boxes.evaluateAll((all) =>
    Math.max(...all.map((box) => box.scrollHeight - box.clientHeight)),
  );
}

function smallText(page: Page) {
  return page.locator('main *').evaluateAll((all) =>
    all
      .filter((element) => element.children.length === 0 && element.textContent.trim())
      .filter((element) => {
        const matrix = element instanceof SVGGraphicsElement && element.getScreenCTM();
        const scale = matrix ? Math.hypot(matrix.a, matrix.b) : 1;
        const size = parseFloat(getComputedStyle(element).fontSize) * scale;
        return element.checkVisibility() && size < 11.95;
      })
      .map((element) => element.textContent),
  );
}

async function pick(page: Page, id: string) {
  await page.locator('.picker select').selectOption(id);
  await expect(page).toHaveURL(new RegExp(`preset=${id}`));
}

for (const lang of ['en', 'zh']) {
  test(`a phone shows the whole breaker, and nothing moves (${lang})`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await page.goto(`./#/playground?lang=${lang}`);
    for (const id of ['outage', 'sentinel', 'hystrix', 'shared-breaker', 'cascade-protected']) {
      // That one's point is what its users get, which takes the breaker's place.
      const card = page.locator(id === 'cascade-protected' ? '.card.users' : '.joined');
      await pick(page, id);
      const places = new Set<string>();
      for (const t of [1000, 9000, 12_300]) {
        await page.locator('.timeline input').fill(String(t));
        places.add(JSON.stringify(await card.boundingBox()));
        expect(await overflow(page), id).toEqual([0, 0]);
        expect(await spill(page.locator('.sentence, .gate, .window')), id).toBeLessThanOrEqual(2);
        expect(await smallText(page), id).toEqual([]);
      }
      expect(places.size, id).toBe(1);
    }
  });
}

test('a run’s title leaves a phone its timeline @full', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const title = 'Time to open · Window size 20 calls, Failure threshold 80%';
  const link = encodeLink({ ...presetScenario('faked-payment'), title }, 9000);
  await page.goto(`./#/playground?s=${link}`);
  await expect(page.locator('strong', { hasText: title })).toBeVisible();
  await expect(timeline(page)).toBeInViewport();
  expect(await overflow(page)).toEqual([0, 0]);
});

test('a preset’s hint goes with the rule or window that it speaks of @full', async ({ page }) => {
  for (const [preset, choice, hint, stays] of [
    ['time-window', 'Count window', 'one-second buckets', false],
    ['faked-payment', 'Time window', 'confirms payments', true],
    ['gobreaker', 'Failure ratio', 'ends the streak', false],
    ['sentinel', 'Error count', 'One bucket, one probe', true],
  ] as const) {
    await openPreset(page, preset);
    await expect(page.getByText(hint)).toBeVisible();
    await page.getByRole('radio', { name: choice }).check();
    await expect(page.getByText(hint)).toBeVisible({ visible: stays });
  }
});

test('every tab of Interview fits the narrowest phone @full', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 600 });
  for (const lang of ['en', 'zh']) {
    await page.goto(`./#/interview/incidents?lang=${lang}`);
    await expect(page.locator('main nav a').last()).toBeInViewport({ ratio: 1 });
    await expect(page.locator('main nav a').first()).toBeInViewport({ ratio: 1 });
  }
});

test('a small phone keeps Play, and has the timeline in its menu', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 600 });
  await page.goto('./#/playground');
  for (const id of ['time-window', 'faked-payment', 'cascade-protected', 'outage']) {
    await pick(page, id);
    await expect(button(page, 'Pause')).toBeInViewport({ ratio: 1 });
    expect(await overflow(page), id).toEqual([0, 0]);
  }
  await button(page, 'More').click();
  await page.getByRole('radio', { name: 'Time', exact: true }).check();
  await seek(page, 1000);
  await page.getByRole('radio', { name: 'Send', exact: true }).check();
  await button(page, 'FORCED_OPEN').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(breakerState(page)).toHaveText('FORCED_OPEN');
});

test('1280×720 holds the run with every guard on, and while presenting', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openPreset(page, 'cascade-protected', 9000);
  expect(await overflow(page)).toEqual([0, 0]);
  await pick(page, 'business-errors');
  await openFold(page, 'Timeout, bulkhead, retry');
  for (const name of ['Timeout', 'Bulkhead', 'Rate limiter', 'Retry']) {
    await page.getByRole('checkbox', { name, exact: true }).check();
  }
  expect(await overflow(page)).toEqual([0, 0]);
  await expect(timeline(page)).toBeInViewport({ ratio: 1 });
  expect(await smallText(page)).toEqual([]);

  await pick(page, 'outage');
  await seek(page, 13_000);
  await button(page, 'Present').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  expect(await overflow(page)).toEqual([0, 0]);
  for (const [key, t] of [
    ['PageUp', '12000'],
    ['PageUp', '6800'],
    ['PageDown', '12000'],
  ]) {
    await page.keyboard.press(key);
    await expect(timeline(page)).toHaveValue(t);
  }
});

test('an edited preset can be reset, and Undo or Back takes that back @full', async ({ page }) => {
  await page.goto('./#/playground');
  await expect(scenario(page)).toHaveValue('healthy');
  await expect(button(page, 'Reset')).toBeHidden();
  await button(page, 'Break service').click();
  await page.reload();
  await expect(page.getByText('Edited')).toBeVisible();

  await button(page, 'Reset').dblclick();
  await expect(button(page, 'Break service')).toBeVisible();
  await expect(page.getByText('Edited')).toBeHidden();
  await button(page, 'Undo').click();
  await expect(button(page, 'Heal service')).toBeVisible();
  await button(page, 'Reset').click();
  await expect(scenario(page)).toHaveValue('healthy');
  await page.goBack();
  await expect(page.getByText('Edited')).toBeVisible();
  await expect(button(page, 'Heal service')).toBeVisible();
});

test('the window and the gate follow their cards as the screen changes @full', async ({ page }) => {
  await page.goto('./#/playground?preset=by-hand');
  const misfit = (card) =>
    Math.abs(card.firstElementChild.getBoundingClientRect().height - card.clientHeight);
  for (const [width, height] of [
    [1440, 900],
    [1280, 720],
    [360, 740],
    [1440, 1000],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of ['window', 'gate']) {
      await expect.poll(() => page.locator(`.pictures .${part}`).evaluate(misfit)).toBeLessThan(1);
    }
  }
});

test('a phone shows what the protected cascade’s users get, with its ring in the menu @full', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('./#/playground?preset=cascade-protected');
  await expect(page.getByRole('img', { name: /^checkout/ })).toBeInViewport({ ratio: 0.99 });
  await button(page, 'Settings').click();
  await page.getByText('Results', { exact: true }).click();
  await expect(page.getByRole('img', { name: /^Ring buffer/ })).toBeVisible();
});

test('a saved image has a strip for the users of each service @full', async ({ page }) => {
  async function savedHeight(preset) {
    await openPreset(page, preset, 1000);
    const download = page.waitForEvent('download');
    await button(page, 'Save image').click();
    return readFileSync(await (await download).path()).readUInt32BE(PNG_HEIGHT_AT);
  }
  const PNG_HEIGHT_AT = 20;
  // Neither has a breaker, so only their strips differ: one of 68 px, at twice the scale.
  const [one, two] = [await savedHeight('retry-storm'), await savedHeight('cascade-unprotected')];
  expect(two - one).toBe(136);
});
