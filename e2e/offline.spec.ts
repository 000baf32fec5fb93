import type { Page } from '@playwright/test';
import { importText } from '../src/pages/config/import-text';
import { lessonText } from '../src/pages/learn/text';
import { sweepText } from '../src/pages/tune/sweep-text';
import { resultText } from '../src/pages/tune/results-text';
import { isEditorFile } from '../src/player/editor-files';
import { decodeLink, payloadFromText } from '../src/scenario/link';
import { test, visit } from './support/offline';
import { nextRelease } from './support/static-host';
import { expect } from './support/test';

const SMALL_SWEEP = 'tune?budget=0.2&x=slidingWindowSize_5_50_2&y=failureRateThreshold_20_80_2';

test.use({ serviceWorkers: 'allow' });

function button(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true });
}

function cachedFiles(page: Page) {
  return page.evaluate(async () => {
    const [name] = await caches.keys();
    const requests = name ? await (await caches.open(name)).keys() : [];
    const folder = new URL('./', location.href).href;
    return requests.map(({ url }) => url.slice(folder.length).split('?')[0]).sort();
  });
}

function filesToKeep(release: ReadonlyMap<string, Buffer>) {
  const left = ['offline-worker.js', 'preview.png'];
  return [...release.keys()].filter((path) => !left.includes(path) && !isEditorFile(path)).sort();
}

function linkedPlayhead(page: Page) {
  const payload = payloadFromText(page.url());
  return payload && decodeLink(payload).playheadMs;
}

async function expectLessonToOpen(page: Page) {
  await page.evaluate(() => (location.hash = '#/learn/three-states/1'));
  await expect(button(page, lessonText.en.next)).toBeVisible();
}

test('after one visit, every part opens with no connection', async ({ context, page, host }) => {
  await visit(page, host.url);
  expect(await cachedFiles(page)).toEqual(filesToKeep(host.release));
  await page.close();
  host.connection = 'down';

  const offline = await context.newPage();
  await offline.goto(`${host.url}?from=groupmessage#/playground?preset=by-hand`);
  await expect(offline.getByRole('status', { name: 'Breaker state' })).toContainText('CLOSED');
  await expectLessonToOpen(offline);

  await offline.goBack();
  await button(offline, 'Import config').click();
  await button(offline, importText.en.example).click();
  await expect(offline.getByRole('dialog')).toContainText(/breakers? found/);

  await offline.goto(`${host.url}#/${SMALL_SWEEP}`);
  await expect(offline.locator('table[aria-busy=false]')).toBeVisible({ timeout: 60_000 });
  await button(offline, sweepText.en.run).click();
  await expect(offline.getByText(resultText.en.everyCell)).toBeVisible({ timeout: 60_000 });
});

test('opens from the cache when the host does not answer @full', async ({ page, host }) => {
  await visit(page, host.url);
  host.connection = 'stalled';
  await page.reload();
  await expect(button(page, 'Slow down recommendations')).toBeVisible();
  await page.getByRole('link', { name: 'Playground', exact: true }).click();
  await expect(page.getByRole('status', { name: 'Breaker state' })).toBeVisible();
});

test('a new release takes over, and neither the run nor an open tab is lost @full', async ({
  context,
  page,
  host,
}) => {
  await visit(page, `${host.url}#/playground?preset=by-hand`);
  await button(page, 'Send failure').click();
  await page.getByRole('slider', { name: 'Timeline' }).fill('20000');
  await expect.poll(() => linkedPlayhead(page)).toBe(20_000);
  const oldTab = await context.newPage();
  await oldTab.goto(`${host.url}#/interview/cheat-sheet`);
  await expect(oldTab.getByRole('heading', { level: 1 })).toBeVisible();

  host.release = nextRelease(host.release, 'second');
  await oldTab.evaluate(() => {
    navigator.serviceWorker.oncontrollerchange = () => (document.body.dataset.worker = 'new');
  });
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-release', 'second');
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveValue('20000');
  await expect(page.locator('[data-total=failed]')).toHaveAttribute('data-value', '1');

  await expect(oldTab.locator('body')).toHaveAttribute('data-worker', 'new', { timeout: 60_000 });
  await expectLessonToOpen(oldTab);
  await expect(oldTab.locator('html')).not.toHaveAttribute('data-release');

  await oldTab.close();
  host.connection = 'down';
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-release', 'second');
  await expect.poll(() => cachedFiles(page)).toEqual(filesToKeep(host.release));
  await expectLessonToOpen(page);
});

test('a new release registers a worker of its own, which a busy browser does not put off @full', async ({
  page,
  host,
}) => {
  await visit(page, `${host.url}#/playground`);
  host.release = nextRelease(host.release, 'second');
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-release', 'second');
  await expect(button(page, 'Pause')).toBeVisible();
  const workerAddress = () => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL);
  await expect.poll(workerAddress, { timeout: 60_000 }).toContain('?release=second-');
  await expect.poll(() => cachedFiles(page)).toEqual(filesToKeep(host.release));
});

test('an embedded run does not download the whole app @full', async ({ page, host }) => {
  await page.goto(`${host.url}#/playground?embed=1`);
  await button(page, 'Pause').click();
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  await page.waitForLoadState('networkidle');
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});
