import type { Page } from '@playwright/test';
import { decodeLink, encodeLink, payloadFromText } from '../src/scenario/link';
import { withBreakerNamed } from '../src/scenario/system-edits';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { enter, phaseRows } from './support/incident';
import { button } from './support/playground';
import { pageStatus } from './support/status';
import { expect, test } from './support/test';

const CONFIG = `payment:
  api-key: hunter2
server.tomcat.threads.max: 200
spring.cloud.openfeign.client.config.paymentProvider:
  read-timeout: 4000
resilience4j.circuitbreaker:
  instances:
    paymentProvider:
      failure-rate-threshold: 50
      sliding-window-size: 100
      wait-duration-in-open-state: 30s
`;
const INCIDENT = ['0:00 | 10 | 400 ms | 1%', '5:00 | 10 | 3 s | 20%', '12:00 | 10 | 400 ms | 1%'];
const ADVICE = { timeout: 60_000 };

const configBox = (page: Page) => page.getByRole('textbox', { name: 'Paste or drop a config' });
const path = (page: Page) => page.getByRole('navigation', { name: 'From your config to a change' });
const change = (page: Page) => page.getByRole('group', { name: 'The change' });

function linkedRun(page: Page) {
  const payload = payloadFromText(page.url());
  return payload && decodeLink(payload).scenario;
}

async function describeIncident(page: Page, config = CONFIG): Promise<void> {
  await page.goto('./#/config');
  await configBox(page).fill(config);
  await expect(page.getByRole('heading', { name: 'Findings for paymentProvider' })).toBeVisible();
  await expect(page.getByText('Does your HTTP client have a read timeout?')).toBeHidden();
  await button(page, 'Next: your incident').click();
  await enter(page, 'Calls / s, phase 1', '10');
  await enter(page, 'Median latency, phase 1', '0.4');
  await enter(page, 'Errors, phase 1', '1');
  await enter(page, 'From, phase 3', '12:00');
  await enter(page, 'From, phase 2', '5:00');
  await enter(page, 'Median latency, phase 2', '3 s');
  await enter(page, 'Errors, phase 2', '20');
  await enter(page, 'Instances', '2');
  expect(await phaseRows(page)).toEqual(INCIDENT);
}

async function backToIncident(page: Page): Promise<void> {
  await page.goBack();
  await expect(button(page, 'Next: tune for it')).toBeVisible();
}

/** The share served in the user's incident, which is the first figure of a row. */
async function served(page: Page, name: string): Promise<number> {
  const table = page.getByRole('table', { name: 'What users got' });
  const row = table.getByRole('row', { name: new RegExp(`^${name}`) });
  await expect(row).toContainText('%', ADVICE);
  return parseFloat(await row.getByRole('cell').first().innerText());
}

test("from a payment client's incident to Markdown for its reviewer", async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await describeIncident(page);
  await button(page, 'Next: tune for it').click();

  const current = await served(page, 'Current');
  const proposed = await served(page, 'Proposed');
  expect(await phaseRows(page)).toEqual(INCIDENT);
  expect(proposed).toBeGreaterThanOrEqual(current);
  expect(await served(page, 'No breaker')).toBeLessThan(95);
  await button(page, 'Compare with current').click();

  await expect(path(page).locator('[aria-current]')).toContainText('Compare');
  await expect(change(page)).toContainText('paymentProvider:');
  await expect(change(page)).not.toContainText('failure-rate-threshold: 20');
  await button(page, 'Copy Markdown').click();
  const markdown = await page.evaluate(() => navigator.clipboard.readText());
  expect(markdown).toMatch(/^\+\s+[a-z-]+: \S+/m);
  const link = /\((http\S+)\)/.exec(markdown)?.[1] ?? '';
  const { scenario } = decodeLink(payloadFromText(link) ?? '');
  expect(scenario).toMatchObject({
    caller: { threads: 200 },
    fleet: { instances: 2 },
    dependencies: [{ traffic: { perSecond: 10 }, guards: { timeout: { durationMs: 4000 } } }],
    actions: [{ at: 300_000, latencyMs: 3000, errorPercent: 20 }, { at: 720_000 }],
  });

  await page.reload();
  const stored = await page.evaluate(() => [{ ...sessionStorage }, { ...localStorage }]);
  expect(JSON.stringify(stored)).toContain('paymentProvider');
  expect(JSON.stringify([stored, scenario, markdown])).not.toMatch(/hunter2|api-key/);
});

test('the incident outlives a reload, Back, an edit in Tune and a new config @full', async ({
  page,
}) => {
  await describeIncident(page);
  await page.reload();
  await expect.poll(() => phaseRows(page)).toEqual(INCIDENT);
  await page.goBack();
  await expect(configBox(page)).toHaveValue(/paymentProvider/);
  await button(page, 'Next: your incident').click();
  await expect.poll(() => phaseRows(page)).toEqual(INCIDENT);

  await button(page, 'Next: tune for it').click();
  await expect(page.getByRole('status', { name: 'Advice' })).toBeVisible();
  await enter(page, 'Errors, phase 2', '35');
  await path(page).getByRole('link', { name: 'Config' }).click();
  await configBox(page).fill(CONFIG.replace('4000', '6000'));
  await expect(page.getByRole('cell', { name: '6 s', exact: true })).toBeVisible();
  await button(page, 'Next: your incident').click();
  await expect.poll(() => phaseRows(page)).toEqual(INCIDENT.with(1, '5:00 | 10 | 3 s | 35%'));
  await expect(page.getByRole('definition').first()).toHaveText('6 s');
});

test('a second config is tried on the same incident, on a phone @full', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await describeIncident(page);
  await page.locator('summary', { hasText: 'Already have a change in mind?' }).click();
  await page
    .getByRole('textbox', { name: 'Paste the proposed config' })
    .fill(CONFIG.replace('threshold: 50', 'threshold: 20'));
  const compare = page.getByRole('link', { name: 'Compare with current' });
  await expect(compare).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await compare.click();
  await expect(pageStatus(page)).toContainText('serves fewer users');
  await expect(change(page).getByRole('insertion')).toContainText('failure-rate-threshold: 20');
});

test('Back from a finding’s run returns to that finding @full', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto('./#/config');
  await page.getByRole('button', { name: 'Try an example' }).click();
  const last = page.getByRole('button', { name: /^Run with the fix/ }).last();
  await last.click();
  await expect(page).toHaveURL(/#\/playground/);
  await page.goBack();
  await expect(last).toBeInViewport();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(300);
});

test('the incident step names a damaged link, and leads back with none @full', async ({ page }) => {
  await page.goto('./#/config/incident?s=damaged');
  await expect(page.getByRole('alert')).toContainText('link');
  await page.getByRole('link', { name: 'Paste a config first.' }).click();
  await expect(configBox(page)).toBeVisible();
});

test('Back from Tune finds the incident as Tune left it', async ({ page }) => {
  await describeIncident(page);
  await button(page, 'Next: tune for it').click();
  await served(page, 'Current');
  await enter(page, 'Errors, phase 2', '35');
  const edited = INCIDENT.map((row) => row.replace('20%', '35%'));
  await expect.poll(() => phaseRows(page)).toEqual(edited);
  await backToIncident(page);
  expect(await phaseRows(page)).toEqual(edited);
  await button(page, 'Next: tune for it').click();
  await served(page, 'Current');
  expect(await phaseRows(page)).toEqual(edited);

  await backToIncident(page);
  await page.goForward();
  await served(page, 'Current');
  await enter(page, 'Errors, phase 2', '20');
  await expect.poll(() => phaseRows(page)).toEqual(INCIDENT);
  await backToIncident(page);
  expect(await phaseRows(page)).toEqual(INCIDENT);
});

test('an edit in a Tune that the playground led to comes back too @full', async ({ page }) => {
  await describeIncident(page);
  await button(page, 'Watch it run').click();
  await button(page, 'Tune this breaker').click();
  await served(page, 'Current');
  await page.goBack();
  await button(page, 'Tune this breaker').click();
  await served(page, 'Current');
  await enter(page, 'Errors, phase 2', '35');
  const edited = INCIDENT.map((row) => row.replace('20%', '35%'));
  await expect.poll(() => phaseRows(page)).toEqual(edited);
  await page.goBack();
  await expect(page).toHaveURL(/#\/playground/);
  await backToIncident(page);
  expect(await phaseRows(page)).toEqual(edited);
});

async function editAndGoForwardToTune(page: Page): Promise<void> {
  await describeIncident(page);
  await button(page, 'Next: tune for it').click();
  await served(page, 'Current');
  await backToIncident(page);
  await enter(page, 'Errors, phase 2', '90');
  await page.goForward();
}

test('an older Tune does not undo a later edit of the incident @full', async ({ page }) => {
  await editAndGoForwardToTune(page);
  await served(page, 'Current');
  await enter(page, 'Errors, phase 1', '1');
  await backToIncident(page);
  expect(await phaseRows(page)).toEqual(INCIDENT.map((row) => row.replace('20%', '90%')));
});

test('Compare from an older Tune leaves a later edit of the incident alone @full', async ({
  page,
}) => {
  await editAndGoForwardToTune(page);
  await button(page, 'Compare with current').click(ADVICE);
  await expect(change(page)).toBeVisible();
  await path(page).getByRole('link', { name: 'Incident' }).click();
  await expect
    .poll(() => phaseRows(page))
    .toEqual(INCIDENT.map((row) => row.replace('20%', '90%')));
});

test('an edit in a Tune link changes your case only if the link holds it @full', async ({
  page,
}) => {
  await describeIncident(page);
  await expect.poll(() => linkedRun(page)?.fleet?.instances).toBe(2);
  const own = linkedRun(page);
  for (const [run, errors] of [
    [{ ...own, seed: own.seed + 1 }, '20%'],
    [own, '70%'],
  ]) {
    await page.goto(`./#/tune?s=${encodeLink(run, 0)}`);
    await served(page, 'Current');
    await enter(page, 'Errors, phase 2', '70');
    await path(page).getByRole('link', { name: 'Incident' }).click();
    await button(page, 'Next: tune for it').waitFor();
    expect(await phaseRows(page)).toEqual(INCIDENT.map((row) => row.replace('20%', errors)));
  }
});

test('Tune’s example breaker never replaces your own @full', async ({ page }) => {
  await describeIncident(page);
  await expect.poll(() => linkedRun(page)?.fleet?.instances).toBe(2);
  const own = linkedRun(page);
  await page.goto(`./#/tune?s=${encodeLink(withBreakerNamed(own, 0, null), 0)}`);
  await served(page, 'Current');
  await enter(page, 'Errors, phase 2', '70');
  await page.reload();
  await enter(page, 'Errors, phase 2', '75');
  await page.getByRole('link', { name: 'Incident', exact: true }).click();
  await button(page, 'Next: tune for it').click();
  await served(page, 'Current');
  expect(linkedRun(page).breakers).toEqual(own.breakers);
});

/** Enters the user's incident, and gives another for the same breaker. */
async function describeOwnAndColleagues(page) {
  await describeIncident(page);
  await expect.poll(() => linkedRun(page)?.fleet?.instances).toBe(2);
  return { ...linkedRun(page), actions: [] };
}

test('a colleague’s incident for the same breaker leaves your own alone @full', async ({
  page,
}) => {
  const theirs = await describeOwnAndColleagues(page);
  await page.goto(`./#/config/incident?s=${encodeLink(theirs, 0)}`);
  await expect.poll(() => phaseRows(page)).toHaveLength(1);
  await button(page, 'Next: tune for it').click();
  await served(page, 'Current');
  await backToIncident(page);
  await page.goBack();
  await expect.poll(() => phaseRows(page)).toEqual(INCIDENT);
});

test('a colleague’s Tune, opened after a look at the run, leaves your incident alone @full', async ({
  page,
}) => {
  const theirs = await describeOwnAndColleagues(page);
  await button(page, 'Watch it run').click();
  await button(page, 'Send failure').waitFor();
  await page.goto(`./#/tune?s=${encodeLink(theirs, 0)}`);
  await enter(page, 'Errors, phase 1', '11');
  await page.goto('./#/config/incident');
  await expect.poll(() => phaseRows(page)).toEqual(INCIDENT);
});

test('Tune asks for a read timeout where hung calls fill a pool @full', async ({ page }) => {
  await page.goto('./#/config');
  await configBox(page).fill(`hystrix.command.default:
  execution.isolation.thread.timeoutInMilliseconds: 2500
  circuitBreaker: {requestVolumeThreshold: 12, sleepWindowInMilliseconds: 8000}`);
  await button(page, 'Next: your incident').click();
  await enter(page, 'Median latency, phase 2', 'hangs');
  await button(page, 'Next: tune for it').click();
  await expect(page.getByText('A read timeout on the HTTP client frees them.')).toBeVisible();
  expect(await served(page, 'No breaker')).toBeLessThan(25);
  await expect(page.getByText('No setting of the breaker helps here.')).toBeVisible(ADVICE);
});

test('Back keeps an edit made in Tune after a look at Compare @full', async ({ page }) => {
  await describeIncident(page);
  await button(page, 'Next: tune for it').click();
  await served(page, 'Proposed');
  await button(page, 'Compare with current').click();
  await path(page).getByRole('link', { name: 'Tune' }).click();
  await served(page, 'Current');
  await enter(page, 'Errors, phase 2', '45');
  await page.evaluate(() => history.go(-3));
  await expect(button(page, 'Next: tune for it')).toBeVisible();
  expect(await phaseRows(page)).toEqual(INCIDENT.map((row) => row.replace('20%', '45%')));
});

test('Tune and its export name the timeout that the run leaves out @full', async ({ page }) => {
  await describeIncident(
    page,
    `feign.circuitbreaker.enabled=true
feign.client.config.default.readTimeout=800
resilience4j.circuitbreaker.instances.paymentProvider.slidingWindowSize=20`,
  );
  await button(page, 'Next: tune for it').click();
  await expect(page.getByText('each have a timeout')).toBeVisible(ADVICE);
  await button(page, 'Export the proposal').click();
  await expect(page.getByRole('dialog')).toContainText('neither may be under');
});
