/** What a lesson loads only once it needs it. */
import type { Page, Route } from '@playwright/test';
import { expect, test } from './support/test';

test.use({ serviceWorkers: 'block' });

const GATE_SCRIPT = '**/assets/gate-*.js';
const LINK_SCRIPT = '**/assets/link-*.js';

function button(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true });
}

function gate(page: Page) {
  return page.getByRole('group', { name: 'Should it open?' });
}

async function expectOnlyFailedRequests(page: Page, errors: string[]) {
  await page.close();
  expect(errors.splice(0).filter((error) => !/ERR_FAILED|Failed to fetch/.test(error))).toEqual([]);
}

test('the first touch in a lesson fetches the pictures of its other steps', async ({ page }) => {
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.goto('./#/learn/ring-buffer/1');
  await expect(page.getByRole('img', { name: /^Ring buffer/ })).toBeVisible();
  expect(requested.filter((url) => url.includes('/gate-'))).toEqual([]);

  const fetched = page.waitForResponse(GATE_SCRIPT);
  await page.locator('#step-title').click();
  await fetched;
  await page.goto('./#/learn/ring-buffer/5');
  await expect(gate(page)).toBeVisible();
});

test('a step shows its title while its picture is on the way', async ({ page }) => {
  await page.goto('./#/learn/ring-buffer/1');
  await expect(page.locator('#step-title')).toBeVisible();
  const held: Route[] = [];
  await page.route(GATE_SCRIPT, (route) => void held.push(route));
  await page.getByRole('navigation', { name: 'Steps' }).getByRole('link').nth(4).click();
  await expect(page.locator('#step-title')).toHaveText('A quiet minute');
  await expect(gate(page)).toBeHidden();

  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(gate(page)).toBeVisible();
});

test('a step whose picture cannot load says so, and the others still open', async ({
  page,
  errors,
}) => {
  await page.route(GATE_SCRIPT, (route) => route.abort());
  await page.goto('./#/learn/ring-buffer/1');
  await expect(page.locator('#step-title')).toBeVisible();
  await page.goto('./#/learn/ring-buffer/5');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await expect(page.getByRole('alert')).toBeInViewport();

  await page.goBack();
  await expect(page.getByRole('img', { name: /^Ring buffer/ })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expectOnlyFailedRequests(page, errors);
});

test('"Open in playground" says so when it cannot load', async ({ page, errors }) => {
  await page.route(LINK_SCRIPT, (route) => route.abort());
  await page.goto('./#/learn/ring-buffer/1');
  await button(page, 'Open in playground').click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');

  await page.goBack();
  await expect(page.getByRole('img', { name: /^Ring buffer/ })).toBeVisible();
  await expectOnlyFailedRequests(page, errors);
});

test('a slow "Open in playground" leaves a reader who has moved on alone', async ({ page }) => {
  const held: Route[] = [];
  await page.route(LINK_SCRIPT, (route) => void held.push(route));
  await page.goto('./#/learn/ring-buffer/1');
  await button(page, 'Open in playground').click();
  await button(page, 'Next').click();
  await expect(page.locator('#step-title')).toHaveText('The ring is full');

  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  // The page's own import of this script ends before a later one does.
  await page.evaluate(async (url) => {
    await import(url);
    await new Promise(requestAnimationFrame);
  }, held[0].request().url());
  await expect(page).toHaveURL(/learn\/ring-buffer\/2$/);
});

test('the first touch also fetches the closing step, which then needs no network', async ({
  page,
}) => {
  await page.goto('./#/learn/ring-buffer/1');
  const fetched = ['ClosingStep', 'lesson-questions'].map((name) =>
    page.waitForEvent('requestfinished', (request) => request.url().includes(`/${name}-`)),
  );
  await page.locator('#step-title').click();
  await Promise.all(fetched);
  await page.route('**/assets/{ClosingStep,lesson-questions}-*.js', (route) => route.abort());
  await page.getByRole('navigation', { name: 'Steps' }).getByRole('link').last().click();
  await expect(page.getByText('How is the failure rate computed?')).toBeVisible();
});
