/** What every screen owes everyone: a title, no axe violation, and no sideways scrolling. */
import type { Page } from '@playwright/test';
import { compareText } from '../src/pages/compare/text/page';
import { importText } from '../src/pages/config/import-text';
import { playgroundText } from '../src/pages/playground/text';
import { shellText } from '../src/pages/shell/text';
import { stageText } from '../src/pages/stage/text';
import { yourConfigText } from '../src/pages/your-config/text';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { PROPOSAL } from './support/proposal';
import { expect, fullUnless, test } from './support/test';

const PHONE = { width: 360, height: 740 };

type Step = (page: Page) => Promise<unknown>;

function press(name: string): Step {
  return (page) => page.getByRole('button', { name, exact: true }).first().click();
}

function seek(ms: number): Step {
  return (page) => page.getByRole('slider', { name: 'Timeline' }).fill(String(ms));
}

function bySize(steps: { desktop?: Step; phone: Step }): Step {
  return async (page) => {
    const step = page.viewportSize()?.width === PHONE.width ? steps.phone : steps.desktop;
    await step?.(page);
  };
}

function menuTab(name: string): Step {
  return async (page) => {
    await press(stageText.en.more)(page);
    await page.getByRole('radio', { name, exact: true }).check();
  };
}

const showSettings = bySize({ phone: press(playgroundText.en.settings) });
const showLog = bySize({ desktop: press(stageText.en.log), phone: menuTab('Time') });

const expectDialog: Step = (page) => expect(page.getByRole('dialog').last()).toBeVisible();

const expectOutcome: Step = (page) =>
  expect(page.getByRole('button', { name: 'Copy Markdown' })).toBeEnabled();

const openFolds: Step = async (page) => {
  const closed = page.locator('details:not([open])');
  await page.locator('details').first().waitFor({ state: 'attached' });
  while ((await closed.count()) > 0) {
    await closed.evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute('open', '')));
    await settle(page);
  }
};

function tool(key: 'importConfig' | 'exportConfig' | 'race'): Step[] {
  return [showSettings, press(playgroundText.en[key]), expectDialog];
}

const preset = (id: string) => `playground?preset=${id}`;

type Screens = Record<string, [route: string, ...steps: Step[]]>;

/** Each distinct layout, once. */
const LAYOUTS: Screens = {
  'the front page': [''],
  'Your config': ['config'],
  'a count window, open': [preset('outage'), seek(9000)],
  'a cascade, every fold': [preset('cascade-protected'), showSettings, openFolds],
  'the event log': [preset('outage'), seek(12_000), showLog],
  'presenter mode': [
    preset('outage'),
    bySize({ phone: menuTab('Time') }),
    press(stageText.en.present),
  ],
  'an embedded run': [`${preset('outage')}&embed=1`, seek(9000)],
  Share: [preset('outage'), press(shellText.en.share), expectDialog, openFolds],
  Import: [preset('by-hand'), ...tool('importConfig'), press(importText.en.example), openFolds],
  'the lessons': ['learn'],
  'a lesson’s later step': ['learn/half-open/3'],
  'the way into Interview': ['interview'],
  'a mock interview': ['interview/mock?seed=1'],
  'the spoken answer': ['interview/answer'],
  'the questions': ['interview/questions'],
  'a drill': ['interview/drills?seed=7'],
  'the incidents': ['interview/incidents'],
  'an incident, every fold': ['interview/incidents/never-opens', openFolds],
  'the cheat sheet': ['interview/cheat-sheet'],
  'a comparison': ['compare', seek(12_000)],
  'Tune, every fold': ['tune', openFolds],
};

/** Those layouts with other content, which only `npm run test:full` checks. */
const VARIANTS: Screens = {
  'a time window': [preset('time-window'), seek(12_000)],
  'probes that hang': [preset('stuck-half-open'), seek(20_000)],
  'high traffic': [preset('high-traffic'), seek(16_000)],
  'Sentinel, every fold': [preset('sentinel'), seek(9000), showSettings, openFolds],
  Hystrix: [preset('hystrix'), seek(9000)],
  'a cascade': [preset('cascade-protected'), seek(12_000)],
  'the results': [preset('business-errors'), seek(12_000), bySize({ phone: menuTab('Results') })],
  'retries with no breaker': [preset('retry-storm'), seek(14_000)],
  'a fleet': [preset('fleet'), seek(12_000)],
  'lanes of a fleet': ['compare?preset=one-bad-shard', seek(15_000)],
  'a chain': [preset('chain'), seek(12_000)],
  'lanes of a chain': ['compare?preset=retry-chain', seek(15_000)],
  'a lesson on a fleet': ['learn/partial-outage/3'],
  'a lesson on a chain': ['learn/chain/4'],
  'Your config, with its diagnosis': ['config', press(importText.en.example), openFolds],
  'Your config’s incident': [
    'config',
    press(importText.en.example),
    press(yourConfigText.en.config.next),
  ],
  'current against proposed': [`compare/proposal?s=${PROPOSAL}`, expectOutcome],
  'the coding exercise': ['interview/code'],
  'more commands': [preset('by-hand'), press(stageText.en.more)],
  'a broken link': ['playground?s=v1-broken'],
  Export: [preset('by-hand'), ...tool('exportConfig')],
  'the CAS race': [preset('by-hand'), ...tool('race')],
  'a lesson’s first step': ['learn/why/1'],
  'a lane’s settings': ['compare?preset=bulkheads', press(compareText.en.editLane('B')), openFolds],
};

const loading = new WeakMap<Page, Set<unknown>>();

function watchRequests(page: Page) {
  const requests = new Set();
  loading.set(page, requests);
  page.on('request', (request) => requests.add(request));
  page.on('requestfinished', (request) => requests.delete(request));
  page.on('requestfailed', (request) => requests.delete(request));
}

/** Waits for what is loading, and pauses what is playing, so that the checks see one picture. */
async function settle(page: Page) {
  do {
    await expect.poll(() => loading.get(page)?.size, { intervals: [20] }).toBe(0);
    await page.evaluate(
      (names) => {
        const buttons = [...document.querySelectorAll('button')];
        buttons.find((one) => names.includes(one.ariaLabel ?? one.innerText.trim()))?.click();
        return new Promise(requestAnimationFrame);
      },
      [stageText.en.pause, stageText.zh.pause],
    );
  } while (loading.get(page)?.size);
}

async function show(page: Page, route: string, steps: Step[]) {
  watchRequests(page);
  await page.goto(`./#/${route}`);
  await expect(page).toHaveTitle(/\S · Breaker Lab$/);
  await expect(page.locator('main h1').first()).toBeAttached();
  await settle(page);
  for (const step of steps) {
    await step(page);
    await settle(page);
  }
}

/** The clicks are only dispatched, so that an open dialog neither blocks them nor closes. */
async function switchToChinese(page: Page) {
  const menu = page.locator('header button', { hasText: '中/EN' });
  if (await menu.isVisible()) {
    await menu.dispatchEvent('click');
    await page.locator('header button[lang]').dispatchEvent('click');
  } else {
    await page.evaluate(() => (location.hash += '&lang=zh'));
  }
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  await settle(page);
}

async function expectToFit(page: Page) {
  await expectNoSidewaysScroll(page);
  const overflows = await page
    .getByRole('dialog')
    .evaluateAll((dialogs) => dialogs.map((one) => one.scrollWidth - one.clientWidth));
  expect(overflows.filter(Boolean), 'pixels of sideways scrolling in a dialog').toEqual([]);
}

for (const [name, [route, ...steps]] of Object.entries({ ...LAYOUTS, ...VARIANTS })) {
  test(`${name}: has a title and passes axe on a desktop, light @full`, async ({ page }) => {
    await show(page, route, steps);
    await expectAccessible(page);
  });

  test(`${name}: has a title, passes axe and fits on a phone, dark, in both languages${fullUnless(name in LAYOUTS)}`, async ({
    page,
  }) => {
    await page.setViewportSize(PHONE);
    await page.emulateMedia({ colorScheme: 'dark' });
    await show(page, route, steps);
    await expectToFit(page);
    await switchToChinese(page);
    await expectToFit(page);
    await expectAccessible(page);
  });
}
