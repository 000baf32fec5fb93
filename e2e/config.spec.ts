import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { decodeLink, payloadFromText } from '../src/scenario/link';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { expect, test } from './support/test';

const FIXTURES = 'src/config/fixtures/';
const YAML = readFileSync(`${FIXTURES}application.yml`, 'utf8');
const SECRETS = /hunter2|db\.internal|DB_TOKEN/;

async function openDialog(page: Page, name: string | RegExp): Promise<Locator> {
  await page.getByRole('button', { name, exact: true }).click();
  return page.getByRole('dialog');
}

async function paste(page: Page, text: string): Promise<Locator> {
  const dialog = await openDialog(page, 'Import config');
  await dialog.getByRole('textbox', { name: 'Paste or drop a config' }).fill(text);
  return dialog;
}

async function run(dialog: Locator, name = 'Run this breaker'): Promise<void> {
  await dialog.getByRole('button', { name }).click();
  await expect(dialog).toBeHidden();
  // Seeking stops the run, which would otherwise keep drawing behind the next dialog.
  await dialog.page().getByRole('slider', { name: 'Timeline' }).fill('0');
}

async function exported(page: Page, format: string): Promise<string> {
  const dialog = await openDialog(page, 'Export');
  await dialog.getByRole('radio', { name: format }).check();
  const text = await dialog.getByRole('textbox', { name: 'Exported text' }).inputValue();
  await dialog.getByRole('button', { name: 'Close' }).click();
  return text;
}

const scenarioOn = async (page: Page) => JSON.parse(await exported(page, 'Scenario JSON'));
const row = (dialog: Locator, key: string) => dialog.getByRole('row', { name: key });

test.beforeEach(({ page }) => page.goto('./#/playground'));

test('shows origins, warnings and profiles, then runs a whole cycle', async ({ page }) => {
  const dialog = await paste(page, YAML);
  await expect(dialog.getByText('2 breakers found')).toBeVisible();
  await expect(dialog.getByText('Did you mean failureRateThreshold?')).toBeVisible();
  await expect(row(dialog, 'slidingWindowSize')).toContainText(/40\s*configs\.default/);
  await expect(row(dialog, 'slowCallRateThreshold')).toContainText('library default');
  await dialog.getByRole('checkbox', { name: 'prod' }).check();
  await expect(row(dialog, 'slidingWindowSize')).toContainText(/200\s*this instance/);
  await expectAccessible(page);
  await run(dialog);

  const { actions, durationMs } = await scenarioOn(page);
  const state = page.getByRole('status', { name: 'Breaker state' });
  await page.getByRole('slider', { name: 'Timeline' }).fill(String(actions[1].at));
  await expect(state).toContainText('OPEN');
  await page.getByRole('slider', { name: 'Timeline' }).fill(String(durationMs));
  await expect(state).toContainText('CLOSED');
});

test('keeps a password out of the link, storage and the network', async ({ page, context }) => {
  const requests: string[] = [];
  context.on('request', (request) => requests.push(request.url() + (request.postData() ?? '')));
  await run(await paste(page, YAML));
  await expect(page).toHaveURL(/[?&]s=/);

  const inLink = JSON.stringify(decodeLink(payloadFromText(page.url())).scenario);
  expect(inLink).toContain('flights');
  const stored = await context.storageState({ indexedDB: true });
  const inPage = await page.evaluate(() => [{ ...sessionStorage }, history.state, document.title]);
  expect(JSON.stringify([page.url(), inLink, stored, inPage, requests])).not.toMatch(SECRETS);
});

test('keeps the text and its choices, and stores no other key @full', async ({ page, context }) => {
  const dialog = await paste(page, `# root password: hunter2\n${YAML}`);
  const box = dialog.getByRole('textbox', { name: 'Paste or drop a config' });
  await dialog.getByRole('checkbox', { name: 'prod' }).check();
  await dialog.getByRole('radio', { name: 'hotels' }).check();
  await dialog.getByLabel('The outage throws').selectOption('SQLException');
  async function expectChoices(): Promise<void> {
    await openDialog(page, 'Import config');
    await expect(dialog.getByRole('checkbox', { name: 'prod' })).toBeChecked();
    await expect(dialog.getByRole('radio', { name: 'hotels' })).toBeChecked();
    await expect(dialog.getByLabel('The outage throws')).toHaveValue('java.sql.SQLException');
  }

  await page.keyboard.press('Escape');
  await page.goto('./#/learn');
  await page.goBack();
  await expectChoices();
  await expect(box).toHaveValue(/hunter2-s3cret/);

  await box.press('ControlOrMeta+End');
  await box.pressSequentially('hystrix.command.late.circuitBreaker.forceOpen: true');
  await page.reload();
  await expectChoices();
  await expect(dialog.getByText('Only the breaker and guard settings were kept')).toBeVisible();
  await expect(box).toHaveValue(/late\.circuitBreaker\.forceOpen=true/);
  const stored = JSON.stringify([
    await context.storageState({ indexedDB: true }),
    await page.evaluate(() => [{ ...sessionStorage }, history.state, location.href]),
  ]);
  expect(stored).toContain('flights');
  expect(stored).not.toMatch(SECRETS);

  await box.fill('password: "hunter2');
  await page.reload();
  await openDialog(page, 'Import config');
  await expect(dialog.getByText('could not be read before the reload')).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toMatch(SECRETS);
});

test('applies only the ticked profiles, and starts the next file afresh @full', async ({
  page,
}) => {
  const grouped = `spring.profiles.group.live: prod\n${YAML}---\nspring.profiles: live`;
  const dialog = await paste(page, grouped);
  const prod = dialog.getByRole('checkbox', { name: 'prod' });
  await dialog.getByRole('checkbox', { name: 'live' }).check();
  await expect(row(dialog, 'slidingWindowSize')).toContainText('200');
  await prod.uncheck();
  await expect(row(dialog, 'slidingWindowSize')).toContainText(/40\s*configs\.default/);

  await prod.check();
  await dialog.getByLabel('The outage throws').selectOption('SQLException');
  await dialog.getByRole('textbox').fill(YAML);
  await expect(prod).not.toBeChecked();
  await expect(dialog.getByLabel('The outage throws')).toHaveValue('java.net.ConnectException');
});

test('names the line of an invalid file and leaves the run alone @full', async ({ page }) => {
  const before = await scenarioOn(page);
  const dialog = await paste(page, YAML.replace('20s', '1.5s'));
  await expect(dialog.getByRole('alert')).toContainText(/Line 29.*wait-duration.*"1\.5s"/);
  await expect(dialog.getByRole('button', { name: 'Run this breaker' })).toBeHidden();
  await page.keyboard.press('Escape');
  expect(await scenarioOn(page)).toEqual(before);
});

test('takes a picked file and a dropped one, and refuses one over 1 MB @full', async ({ page }) => {
  const dialog = await openDialog(page, 'Import config');
  const picker = dialog.locator('input[type=file]');
  await picker.setInputFiles(`${FIXTURES}degrade-rules.json`);
  await expect(dialog.getByRole('radio', { name: 'listStores' })).toBeVisible();

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'hystrix.properties'));
      return transfer;
    },
    readFileSync(`${FIXTURES}hystrix.properties`, 'utf8'),
  );
  await dialog.dispatchEvent('drop', { dataTransfer });
  await expect(dialog.getByRole('radio', { name: 'SeatClient#hold(Long)' })).toBeVisible();

  const buffer = Buffer.from(YAML.padEnd(1_100_000));
  await picker.setInputFiles({ name: 'big.yml', mimeType: 'text/plain', buffer });
  await expect(dialog.getByRole('alert')).toContainText('over 1 MB');
});

test('a picture, or two files at once, are refused and replace nothing', async ({ page }) => {
  const dialog = await paste(page, YAML);
  await dialog.locator('input[type=file]').setInputFiles('public/icon-192.png');
  await expect(dialog.getByRole('alert')).toContainText('not UTF-8 text');
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    for (const name of ['a.yml', 'b.yml']) transfer.items.add(new File(['a: 1'], name));
    return transfer;
  });
  await dialog.dispatchEvent('drop', { dataTransfer });
  await expect(dialog.getByRole('alert')).toContainText('One file is read at a time');
  await expect(dialog.getByRole('textbox', { name: 'Paste or drop' })).toHaveValue(YAML);
  await expect(dialog.getByRole('button', { name: 'Run this breaker' })).toBeVisible();
});

test('lists each strategy of Sentinel in Chinese, where two settings share a label', async ({
  page,
}) => {
  await page.goto('./#/config?lang=zh');
  for (const [grade, strategy] of ['慢调用比例', '异常比例', '异常数'].entries()) {
    const rule = { resource: 'orders', grade, count: 1, timeWindow: 60 };
    await page
      .getByRole('textbox')
      .first()
      .fill(JSON.stringify([rule]));
    await expect(page.locator('td', { hasText: `${grade} (${strategy})` })).toBeAttached();
  }
});

test("climbs the factory's ladder for an id and a group @full", async ({ page }) => {
  const dialog = await paste(page, YAML);
  await dialog.getByRole('radio', { name: 'Spring Cloud factory' }).check();
  await dialog.getByRole('textbox', { name: 'Other id' }).pressSequentially('cars');
  const winner = dialog.getByRole('listitem').filter({ hasText: /wins$/ });
  await expect(winner).toContainText('configs.default');
  await dialog.getByRole('checkbox', { name: /configureDefault/ }).check();
  await expect(winner).toContainText('configureDefault');
  await dialog.getByRole('textbox', { name: 'Group' }).fill('partner');
  await expect(winner).toContainText('configs.partner');
  await expectAccessible(page);
  await run(dialog);

  const { breakers, dependencies } = await scenarioOn(page);
  expect(breakers[0]).toMatchObject({ name: 'cars', config: { failureRateThreshold: 30 } });
  expect(dependencies[0].guards.timeout.durationMs).toBe(1000);
});

test('takes a parent for an unknown class, and the class of the outage @full', async ({ page }) => {
  const dialog = await paste(
    page,
    `resilience4j.circuitbreaker.instances.a:
  recordExceptions: [com.example.GatewayException]
  ignoreExceptions: [java.lang.IllegalStateException]`,
  );
  await expect(dialog.getByText(/counts it as a\s*failure/)).toBeVisible();
  await dialog.getByLabel('GatewayException extends').selectOption('IllegalStateException');
  await dialog.getByLabel('The outage throws').selectOption('GatewayException');
  await expect(dialog.getByText(/ignores\s*it/)).toBeVisible();
  await run(dialog);

  const { exceptionParents, dependencies } = await scenarioOn(page);
  expect(exceptionParents).toEqual({
    'com.example.GatewayException': 'java.lang.IllegalStateException',
  });
  expect(dependencies[0].service.outage.exception).toBe('com.example.GatewayException');
});

test('reads back its own settings, scenario file and link @full', async ({ page }) => {
  await run(await paste(page, YAML));
  await expect(page).toHaveURL(/[?&]s=/);
  const link = `Look: ${page.url()}`;
  const original = await scenarioOn(page);

  await run(await paste(page, await exported(page, '.properties')));
  expect((await scenarioOn(page)).breakers).toEqual(original.breakers);

  for (const text of [JSON.stringify(original), link]) {
    await run(await paste(page, '[{"resource": "other", "timeWindow": 1}]'));
    await run(await paste(page, text), 'Open scenario');
    expect(await scenarioOn(page)).toEqual(original);
  }
});

test('downloads, and selects the text where there is no clipboard', async ({ page }) => {
  await page.evaluate(() => {
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
    document.execCommand = () => false;
  });
  const dialog = await openDialog(page, 'Export');
  const box = dialog.getByRole('textbox', { name: 'Exported text' });
  const text = await box.inputValue();
  expect(text).toMatch(/^resilience4j:/);

  const downloading = page.waitForEvent('download');
  await dialog.getByRole('link', { name: 'Download' }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('application.yml');
  expect(readFileSync(await download.path(), 'utf8')).toBe(text);

  await dialog.getByRole('button', { name: 'Copy' }).click();
  await expect(dialog.getByRole('status')).toContainText('The text is selected');
  expect(await box.evaluate((area) => area.selectionEnd - area.selectionStart)).toBe(text.length);
  await expectAccessible(page);
});

test('fits a phone, in Chinese and in the dark @full', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('./#/playground?lang=zh');
  const dialog = await openDialog(page, '导入配置');
  await page.setViewportSize({ width: 360, height: 740 });
  await dialog.getByRole('button', { name: '试试示例' }).click();
  await dialog.getByRole('radio', { name: 'Spring Cloud 工厂' }).check();
  await expect(dialog.getByText('是不是想写 permittedNumberOfCallsInHalfOpenState')).toBeVisible();
  expect(await dialog.evaluate((sheet) => sheet.scrollWidth - sheet.clientWidth)).toBe(0);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test('keeps Play on a small laptop’s screen, with exception lists and guards @full', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  const lines = [
    'resilience4j.circuitbreaker.instances.first.slidingWindowSize=5',
    'resilience4j.circuitbreaker.instances.second.recordExceptions=java.io.IOException',
    'resilience4j.timelimiter.instances.second.timeoutDuration=2s',
  ];
  const dialog = await paste(page, lines.join('\n'));
  await dialog.getByRole('combobox', { name: 'To run' }).selectOption('second');
  await run(dialog);
  await expect(page.getByRole('group', { name: 'What counts as failure' }).last()).toBeVisible();
  await expect(page.getByRole('group', { name: 'What users get' })).toBeAttached();
  await page.evaluate(() => scrollTo(0, 0));
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeInViewport({
    ratio: 1,
  });
});
