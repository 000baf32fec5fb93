import type { Locator, Page } from '@playwright/test';
import { layoutShift } from '../bench/in-page';
import { CHAPTER_IDS, CHAPTERS } from '../src/pages/start/chapters';
import { startText } from '../src/pages/start/text';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { builtRelease, startHost } from './support/static-host';
import { expect, test } from './support/test';

const APP_FILES = /assets\/.*\.(js|css)$/;

function chapter(page: Page, id: string): Locator {
  return page.locator(`main [data-chapter=${id}]`);
}

function headingTops(page: Page): Promise<number[]> {
  return page
    .getByRole('heading')
    .evaluateAll((headings) => headings.map((heading) => heading.getBoundingClientRect().top));
}

/** Counts the header's controls too, but not the bar of sections or the hidden skip button. */
function controlsInView(page: Page): Promise<number> {
  return page.locator('header, main').evaluateAll((areas) => {
    const controls = areas.flatMap((area) => [
      ...area.querySelectorAll('a, button, input, select'),
    ]);
    return controls.filter((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const isOnTop = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      return isOnTop && !control.closest('header nav');
    }).length;
  });
}

/** Keeps the app from loading until the result is called. */
async function holdApp(page: Page, files = APP_FILES): Promise<() => void> {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 360, height: 600 }, hasTouch: true });

  test('the reader breaks the shop and saves it, all on the first screen', async ({ page }) => {
    await page.goto('./');
    const shop = chapter(page, 'cascade');
    await expect(shop.getByRole('button')).toHaveCount(1);
    await expect(page.getByText(startText.en.lead).first()).toBeInViewport({ ratio: 1 });
    expect(await controlsInView(page)).toBeLessThanOrEqual(4);
    await expectAccessible(page);
    await shop.getByRole('button', { name: 'Slow down recommendations' }).tap();
    await expect(shop.getByRole('status')).toContainText('payments fail too');
    await expect(shop.getByText('fine, but no thread')).toBeVisible();
    await shop.getByRole('button', { name: 'Stop calling it' }).tap();
    await expect(shop.getByRole('status')).toContainText('That is a circuit breaker');
    await expect(shop.getByText('cut off', { exact: true })).toBeVisible();
    await expect(shop.getByText('fine, but no thread')).toHaveCount(0);

    const bar = await page.getByRole('navigation', { name: 'Sections' }).boundingBox();
    const startOver = await shop.getByRole('button', { name: 'Start over' }).boundingBox();
    expect(await page.evaluate(() => scrollY)).toBe(0);
    expect(startOver!.y + startOver!.height).toBeLessThanOrEqual(bar!.y);
    await expectNoSidewaysScroll(page);
  });

  test('a figure and the place in the story outlive Back and a reload', async ({ page }) => {
    await page.goto('./#/start');
    const figure = chapter(page, 'minimum');
    await figure.getByRole('button', { name: 'Send failure' }).dblclick();
    await expect(figure.getByRole('status')).toContainText('2 of 2 failed');
    await expect(figure.locator('.picture')).toBeInViewport({ ratio: 1 });
    const lesson = figure.getByRole('link');
    await lesson.scrollIntoViewIfNeeded();
    await lesson.hover();
    const place = await page.evaluate(() => scrollY);
    await lesson.click();
    await expect(page).toHaveTitle(/^Minimum calls/);

    for (const comeBack of [() => page.goBack(), () => page.reload()]) {
      await comeBack();
      await expect(figure.getByRole('status')).toContainText('2 of 2 failed');
      await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
    }
    await figure.getByRole('button', { name: 'Start over' }).tap();
    await expect(figure.getByRole('status')).toContainText('No calls yet');
  });

  test('the menu has the other language, Compare and Tune', async ({ page }) => {
    await page.goto('./#/config');
    const menu = page.getByRole('button', { name: /^中\/EN/ });
    await menu.tap();
    await expectAccessible(page);
    await page.getByRole('button', { name: '中文' }).tap();
    await expect(page).toHaveTitle('我的配置 · 熔断器实验室');
    await menu.tap();
    await expect(page.getByRole('link', { name: '调参', exact: true })).toBeVisible();
    await page.getByRole('link', { name: '对比' }).tap();
    await expect(page).toHaveURL(/#\/compare/);
    await expect(menu).toHaveAttribute('aria-expanded', 'false');
  });

  test('a new visit paints its first screen before the rest, and a reload all at once @full', async ({
    page,
  }) => {
    await page.addInitScript(() => {
      window.firstHeight = new Promise((resolve) =>
        requestAnimationFrame(() => resolve(document.documentElement.scrollHeight)),
      );
    });
    const firstScreens = () => page.evaluate(async () => (await window.firstHeight) / innerHeight);
    const release = await holdApp(page);
    await page.goto('./', { waitUntil: 'commit' });
    expect(await firstScreens()).toBeLessThan(1.5);
    await expect(page.getByRole('heading', { name: startText.en.ending })).toBeVisible();
    release();
    await chapter(page, 'cascade').waitFor();

    await holdApp(page);
    await page.reload({ waitUntil: 'commit' });
    expect(await firstScreens()).toBeGreaterThan(5);
  });

  test('the words show before the app, and stay put when it comes', async ({ page }) => {
    const release = await holdApp(page);
    await page.goto('./#/?lang=zh', { waitUntil: 'commit' });
    await expect(page.getByRole('heading', { level: 1 })).toHaveText([startText.zh.headline]);
    await expect(page.getByRole('heading', { name: startText.zh.ending })).toBeVisible();
    await page.evaluate(() => scrollTo(0, 1500));
    const tops = await headingTops(page);

    release();
    await expect(chapter(page, 'ring').getByRole('button')).toBeAttached();
    expect(await headingTops(page)).toEqual(tops);
  });

  test('nothing shifts when the words arrive in two parts', async ({ page }) => {
    const host = await startHost(builtRelease());
    host.pausesBefore = startText.en.ways.config.title;
    expect(host.release.get('index.html')?.includes(host.pausesBefore)).toBe(true);
    await page.goto(host.url);
    await chapter(page, 'cascade').getByRole('button').waitFor();
    expect(await page.evaluate(layoutShift)).toBe(0);
    await page.close();
    host.close();
  });

  test('nothing shifts when the header comes before the figures', async ({ page }) => {
    const nextPaint = () =>
      page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    const releaseApp = await holdApp(page, /assets\/index-.*\.js$/);
    const releaseFigures = await holdApp(page, /assets\/StartPage-.*\.js$/);
    await page.goto('./', { waitUntil: 'commit' });
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await nextPaint();

    releaseApp();
    await page.getByRole('link', { name: 'Learn', exact: true }).waitFor();
    await nextPaint();
    releaseFigures();
    await chapter(page, 'cascade').getByRole('button').waitFor();
    await nextPaint();
    expect(await page.evaluate(layoutShift)).toBe(0);
  });
});

test('three ways on are near, and each figure leads to its lesson', async ({ page }) => {
  await page.goto('./');
  await expect(chapter(page, 'cascade').getByRole('button')).toBeVisible();
  const lessons = await page
    .getByRole('link', { name: /^Full lesson/ })
    .evaluateAll((links) => links.map((link) => link.getAttribute('href')));
  expect(lessons).toEqual(CHAPTER_IDS.map((id) => `#/learn/${CHAPTERS[id].lesson}`));

  const ways = page.getByRole('navigation', { name: 'Ways on' }).first();
  for (const [name, address] of [
    ['Interview tomorrow', /#\/learn\/[\w-]+\/1\?path=tomorrow$/],
    ['Play freely', /#\/playground/],
    ['Check my config', /#\/config$/],
  ] as const) {
    await chapter(page, 'probes').scrollIntoViewIfNeeded();
    await expect(ways.getByRole('link', { name })).toBeInViewport();
    await ways.getByRole('link', { name }).click();
    await expect(page).toHaveURL(address);
    await expect(chapter(page, 'probes')).toBeHidden();
    await page.goBack();
    await expect(chapter(page, 'probes').getByRole('button')).toBeAttached();
  }
});

test('the shop runs but stays well until it is broken, and then threads and retries fail it @full', async ({
  page,
}) => {
  await page.clock.install();
  await page.goto('./');
  const shop = chapter(page, 'cascade');
  const caption = shop.getByRole('status');
  const healthy = await caption.innerText();
  const picture = await shop.locator('.picture').innerHTML();
  await expect.poll(() => shop.locator('.picture').innerHTML()).not.toBe(picture);
  await page.clock.runFor(20_000);
  await expect(caption).toHaveText(healthy);

  await shop.getByRole('button', { name: 'Slow down recommendations' }).click();
  await expect(caption).toContainText('payments fail too');
  await shop.getByRole('button', { name: 'Double the threads' }).click();
  await expect(caption).toContainText('all 32 threads were stuck');
  await shop.getByRole('button', { name: 'Retry' }).click();
  await expect(caption).toContainText('Still down');
});

test('each picture of the breaker is there when the reader reaches it', async ({ page }) => {
  await page.goto('./');
  const cards = page.locator('main [data-chapter] .picture .card');
  await expect(cards).toHaveCount(5);
  for (const card of await cards.all()) {
    await card.scrollIntoViewIfNeeded();
    // The gate's bars are plain boxes.
    await expect(card.locator('svg, .segments span').first()).toBeVisible();
  }
  await expectAccessible(page);
});

test('a figure waits while the page scrolls @full', async ({ page }) => {
  await page.clock.install();
  await page.goto('./');
  const picture = chapter(page, 'cascade').locator('svg[role=img]').first();
  await picture.waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => dispatchEvent(new Event('scroll')));
  const before = await picture.innerHTML();
  await page.clock.runFor(100);
  expect(await picture.innerHTML()).toBe(before);
  await page.clock.runFor(500);
  expect(await picture.innerHTML()).not.toBe(before);
});

test('on a phone held sideways, a button stays under the finger @full', async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./');
  const figure = chapter(page, 'minimum');
  const send = figure.getByRole('button', { name: 'Send failure' });
  await send.evaluate((button) => button.scrollIntoView({ block: 'center' }));
  const before = await page.evaluate(() => scrollY);
  await send.click();
  await expect(figure.getByRole('status')).toContainText('1 of 1 failed');
  expect(await page.evaluate(() => scrollY)).toBe(before);

  const first = chapter(page, 'cascade').getByRole('button').first();
  await first.evaluate((button) => button.scrollIntoView({ block: 'center' }));
  const atFirst = await page.evaluate(() => scrollY);
  await first.click();
  expect(await page.evaluate(() => scrollY)).toBe(atFirst);
});

test('a figure runs only while it is in view @full', async ({ page }) => {
  await page.goto('./');
  const [shop, minimum] = [chapter(page, 'cascade'), chapter(page, 'minimum')];
  await minimum.getByRole('button', { name: 'Send failure' }).evaluate((button: HTMLElement) => {
    button.click();
    scrollTo(0, 0);
  });
  await shop.getByRole('button').click();
  await expect(shop.getByRole('status')).toContainText('payments fail too');
  await expect(minimum.getByRole('status')).toContainText('No calls yet');
  await minimum.scrollIntoViewIfNeeded();
  await expect(minimum.getByRole('status')).toContainText('1 of 1 failed');
});

test('a bare address with a run opens that run, and never shows the story', async ({ page }) => {
  const release = await holdApp(page);
  await page.goto('./#/?preset=by-hand', { waitUntil: 'commit' });
  await expect(page.locator('html')).toHaveAttribute('data-story', 'none');
  await expect(page.locator('#built-story')).toHaveCSS('display', 'none');
  release();
  await expect(page.getByRole('status', { name: 'Breaker state' })).toBeVisible();
});

test('Your config opens a pasted config in the playground', async ({ page }) => {
  await page.goto('./#/config');
  await page.getByRole('button', { name: 'Try an example' }).click();
  await page.getByRole('button', { name: 'Run this breaker' }).click();
  await expect(page).toHaveURL(/#\/playground\?s=/);
});

test.describe('with no script', () => {
  test.use({ javaScriptEnabled: false });

  test('the whole story is there in both languages', async ({ page }) => {
    await page.goto('./');
    for (const { title } of CHAPTER_IDS.flatMap((id) => Object.values(CHAPTERS[id].words))) {
      await expect(page.getByRole('heading', { name: title })).toBeVisible();
    }
  });
});

test('only the figure about probes has permits, and a wait to count down @full', async ({
  page,
}) => {
  await page.goto('./');
  await expect(chapter(page, 'minimum')).toHaveCount(1);
  await chapter(page, 'minimum').scrollIntoViewIfNeeded();
  const gate = chapter(page, 'minimum').getByRole('group', { name: 'Should it open?' });
  await expect(gate).toContainText('Enough calls?');
  await expect(gate).not.toContainText('Probe permits');
  await chapter(page, 'probes').scrollIntoViewIfNeeded();
  await expect(
    chapter(page, 'probes').getByRole('group', { name: 'Should it open' }),
  ).toContainText('Probe permits');
});
