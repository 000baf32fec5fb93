import type { Page } from '@playwright/test';
import { CATALOG, LESSON_IDS, loadLesson } from '../src/course/lessons/catalog';
import { fill } from '../src/course/lessons/facts';
import { findingsOf } from '../src/course/lessons/findings';
import type { Lesson, Step, Text } from '../src/course/lessons/lesson';
import { solve } from '../src/course/lessons/solve';
import { lessonText } from '../src/pages/learn/text';
import { LANGUAGES, type Language } from '../src/i18n/text';
import { laneScenario } from '../src/scenario/edits';
import { decodeLink } from '../src/scenario/link';
import type { Scenario } from '../src/scenario/scenario';
import { plainText } from '../src/viz/markup';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { expect, fullUnless, test } from './support/test';

const PHONE = { width: 360, height: 740 };
const LAPTOP = { width: 1366, height: 768 };

/** The lessons that `npm test` walks: one lane, several lanes, the race and the ladder. */
const SAMPLE = { en: ['ring-buffer', 'cas-race', 'retries'], zh: ['spring-cloud'] };

function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

function heading(page: Page, name: string) {
  return page.getByRole('heading', { name, exact: true });
}

async function expectOneScreen(page: Page) {
  const overflow = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  expect(overflow, 'pixels of scrolling').toEqual([0, 0]);
}

async function expectOpens(page: Page, name: string, scenario: Scenario) {
  await button(page, name).click();
  await expect(page).toHaveURL(/#\/(playground|compare)\?/);
  const link = new URLSearchParams(page.url().split('?')[1]).get('s') ?? '';
  expect(decodeLink(link).scenario).toEqual(scenario);
  await expect(page.getByRole('navigation', { name: 'Steps' })).toBeHidden();
  await page.goBack();
}

/** Follows each way out of a step whose task, if it has one, was solved by "Show me". */
async function expectOwnRuns(page: Page, step: Step, say: (text: Text) => string) {
  const text = lessonText.en;
  if (step.kind !== 'stage' || step.laneLabels) {
    await expect(button(page, text.openInPlayground)).toBeHidden();
  }
  if (step.kind !== 'stage') return;
  const { scenario } = step.task ? solve(step, step.task) : step;
  if (!step.laneLabels) await expectOpens(page, text.openInPlayground, scenario);
  for (const [lane, label] of step.laneLabels?.entries() ?? []) {
    await expectOpens(page, text.openLane(say(label)), laneScenario(scenario, lane));
  }
}

/** English readers guess wrong and Chinese readers right, so that both replies are seen. */
async function doStep(page: Page, lesson: Lesson, step: Step, language: Language) {
  const { facts, verdicts } = findingsOf(lesson, step);
  const say = (text: Text) => plainText(fill(text[language], facts));
  const words = page.getByRole('region', { name: say(step.title), exact: true });
  const expectSaid = (text: Text) =>
    expect
      .poll(async () => (await words.textContent())?.replace(/\s/g, ''), { timeout: 20_000 })
      .toContain(say(text).replace(/\s/g, ''));

  await expectSaid(step.text);
  if (step.predict) {
    const { options } = step.predict;
    const guess = options[verdicts.indexOf(language === 'zh')];
    await button(page, say(guess.label)).click();
    await expectSaid(guess.reply);
    await expectSaid(options[verdicts.indexOf(true)].reply);
    await expect(words).toContainText(lessonText[language][language === 'zh' ? 'right' : 'wrong']);
  }
  if (step.task) {
    await expect(words.getByText(lessonText[language].done, { exact: true })).toBeHidden();
    await button(page, lessonText[language].showMe).click();
    await expectSaid(step.task.done);
  }
  await expectOneScreen(page);
  if (language === 'zh') return;

  await expectOwnRuns(page, step, say);
  const result = step.task?.done ?? step.predict?.options[verdicts.indexOf(true)].reply;
  await expectSaid(result ?? step.text);
}

test.describe('with motion reduced, so that every run jumps to its result', () => {
  test.use({ contextOptions: { reducedMotion: 'reduce' } });

  for (const id of LESSON_IDS) {
    for (const language of LANGUAGES) {
      const setting = language === 'en' ? 'English on a laptop' : 'Chinese on a phone';
      test(`walks ${id} in ${setting}${fullUnless(SAMPLE[language].includes(id))}`, async ({
        page,
      }) => {
        const lesson = await loadLesson(id);
        await page.setViewportSize(language === 'en' ? LAPTOP : PHONE);
        await page.goto(`./#/learn/${id}/1?lang=${language}`);
        for (const step of lesson.steps) {
          await doStep(page, lesson, step, language);
          await button(page, lessonText[language].next).click();
        }
        await expect(heading(page, lessonText[language].sayIt)).toBeVisible();
        await expect(page).toHaveTitle(new RegExp(`^${CATALOG[id].title[language]} `));
      });
    }
  }

  test('a phone shows the whole picture of two dependencies @full', async ({ page }) => {
    await page.setViewportSize(PHONE);
    await page.goto('./#/learn/bulkheads/3');
    const picture = page.getByRole('region', { name: 'Picture' });
    await expect(picture).toContainText('checkout');
    expect(await picture.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  });

  for (const step of ['fleet/4', 'partial-outage/3', 'partial-outage/4', 'chain/3']) {
    test(`a phone shows what users get under the whole picture of ${step} @full`, async ({
      page,
    }) => {
      await page.setViewportSize(PHONE);
      await page.goto(`./#/learn/${step}`);
      const picture = page.getByRole('region', { name: 'Picture' });
      await expect(picture.getByText('succeed now')).toBeInViewport();
      expect(await picture.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    });
  }

  test('a phone shows that there is a window in the next lane too @full', async ({ page }) => {
    await page.setViewportSize(PHONE);
    await page.goto('./#/learn/sliding-window/4');
    await page.getByText('Window', { exact: true }).click();
    await expect(page.getByRole('group', { name: 'Fixed window' }).first()).toBeInViewport({
      ratio: 0.1,
    });
    await expectOneScreen(page);
  });

  test('the Hystrix lesson names Hystrix’s own timeout setting @full', async ({ page }) => {
    await page.goto('./#/learn/hystrix/3');
    await expect(page.getByRole('group', { name: /Try it/ })).toContainText(
      'timeoutInMilliseconds',
    );
  });

  test('keys step, and a slider keeps its own keys', async ({ page }) => {
    await page.goto('./#/learn/minimum-calls');
    await expect(heading(page, 'One unlucky call')).toBeVisible();
    const presses = { ArrowRight: 2, PageDown: 3, ArrowLeft: 2, PageUp: 1 };
    for (const [key, step] of Object.entries(presses)) {
      await page.keyboard.press(key);
      await expect(page.locator('[aria-current=step]')).toHaveText(String(step));
    }
    await page.getByRole('link', { name: 'Step 4: Pick a minimum' }).click();
    await page.getByRole('slider', { name: /^Minimum/ }).press('ArrowRight');
    await expect(page.getByText('Not there yet')).toBeVisible();
    for (const key of ['PageUp', 'PageDown']) await page.keyboard.press(key);
    await expect(page).toHaveURL(/minimum-calls\/4$/);
  });

  test('progress survives a reload, and can be reset', async ({ page }) => {
    await page.goto('./#/learn/three-states/7');
    await button(page, /^Next: /).click();
    await button(page, 'Next').click();
    await expect(page).toHaveTitle(/2\/6/);
    await page.getByRole('link', { name: 'All lessons' }).click();
    await page.reload();
    await expect(page.getByText(`1 of ${LESSON_IDS.length} finished`)).toBeVisible();
    await expect(page.getByRole('link', { name: /At step 2/ })).toHaveAttribute(
      'href',
      '#/learn/sliding-window/2',
    );
    await button(page, 'Reset progress').click();
    await button(page, 'Forget it').click();
    await expect(page.getByText(`0 of ${LESSON_IDS.length} finished`)).toBeVisible();
  });

  test('a reset reaches the work of another tab @full', async ({ page, context }) => {
    await page.goto('./#/learn/spring-cloud/5');
    await button(page, 'Show me').click();
    await expect(page.getByText('Done.')).toBeVisible();
    await page.getByRole('link', { name: 'All lessons' }).click();
    const other = await context.newPage();
    await other.goto('./#/learn');
    await button(other, 'Reset progress').click();
    await button(other, 'Forget it').click();
    await expect(page.getByRole('link', { name: /At step 5/ })).toBeHidden();
    await page.goBack();
    await expect(button(page, 'Show me')).toBeVisible();
    await expect(page.getByText('Done.')).toBeHidden();
  });

  test('the saved step outlasts Back, a wrong address and a peek at the end', async ({ page }) => {
    await page.goto('./#/learn/timeouts/2');
    await button(page, 'Next').click();
    await expect(page).toHaveTitle(/ 3\//);
    await page.goBack();
    await page.goto('./#/learn/timeouts/99');
    await page.getByRole('link', { name: /Say it in the interview/ }).click();
    await expect(heading(page, 'Say it in the interview')).toBeVisible();
    await page.getByRole('link', { name: 'All lessons' }).click();
    await expect(page.getByRole('link', { name: /Timeouts At step 3/ })).toBeVisible();
  });

  test('half-done work outlives another step and a reload', async ({ page }) => {
    await page.goto('./#/learn/cas-race/2');
    await button(page, /^Step A/).click({ clickCount: 3 });
    await page.goto('./#/learn/spring-cloud/5');
    await button(page, 'Show me').click();
    await page.goto('./#/learn/ring-buffer/4');
    await button(page, 'Send success').click({ clickCount: 4 });
    await button(page, 'Next').click();
    await button(page, /^It opens/).click();
    await page.reload();
    await expect(page.getByText('Right.')).toBeVisible();
    await button(page, 'Back').click();
    await expect(page.getByText('Failures still in the ring: 1.')).toBeVisible();
    await button(page, 'Send success').click({ clickCount: 2 });
    await expect(page.getByText('Done.')).toBeVisible();
    await page.goto('./#/learn/cas-race/2');
    await button(page, /^Step B/).click();
    await expect(page.getByText('let both read first')).toBeVisible();
    await page.goto('./#/learn/spring-cloud/5');
    await expect(page.getByText('Done.')).toBeVisible();
  });

  test('an unknown lesson or step gets a message @full', async ({ page }) => {
    await page.goto('./#/learn/constructor');
    await expect(page.getByRole('alert')).toContainText('no lesson called “constructor”');
    await page.goto('./#/learn/why/9');
    await expect(page.getByRole('alert')).toContainText('no step “9”');
    await expect(heading(page, 'One pool, two dependencies')).toBeVisible();
  });

  test('Share gives the step, and the playground gets its run @full', async ({ page }) => {
    await page.goto('./#/learn/three-states/2');
    await button(page, 'Show me').click();
    await button(page, 'Share').click();
    await expect(page.getByRole('textbox', { name: 'Scenario link' })).toHaveValue(
      /#\/learn\/three-states\/2/,
    );
    await page.keyboard.press('Escape');
    await button(page, 'Open in playground').click();
    await expect(page).toHaveURL(/#\/playground\?s=/);
    await expect(page.getByRole('status', { name: 'Breaker state' })).toHaveText(/\bOPEN/);
  });

  for (const [colorScheme, viewport] of [
    ['light', LAPTOP],
    ['dark', PHONE],
  ] as const) {
    test(`is accessible in ${colorScheme} at ${viewport.width} px @full`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize(viewport);
      await page.goto('./#/learn');
      await expect(heading(page, 'Interview tomorrow')).toBeVisible();
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
      await page.goto('./#/learn/minimum-calls/3');
      await button(page, 'Call 5').click();
      await expectAccessible(page);
      await page.goto('./#/learn/sliding-window/5');
      await button(page, 'Show me').click();
      await expectAccessible(page);
    });
  }
});

test('a prediction gives nothing away until its run has played @full', async ({ page }) => {
  await page.goto('./#/learn/minimum-calls/2');
  const state = page.getByRole('status', { name: 'Breaker state' });
  await expect(state).toContainText('CLOSED');
  await expect(page.getByRole('region', { name: 'Picture' })).not.toContainText(/\bOPEN\b/);
  await button(page, 'It turns OPEN').click();
  await expect(page.getByText('Right.')).toBeVisible();
  await expect(state).toHaveText(/\bOPEN/);
});

test('a picture whose labels hold the answer waits for the guess', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const picture = page.getByRole('region', { name: 'Picture' });
  for (const [step, label] of [
    ['three-states/3', /calls rejected/],
    ['three-states/4', /next call/],
    ['what-counts/1', /% declined/],
    ['time-buckets/2', /expired/],
    ['time-buckets/3', /emptied for reuse/],
    ['fallbacks/3', /never/],
    ['sentinel/4', /starts again/],
    ['spring-cloud/2', /shared/],
  ] as const) {
    await page.goto(`./#/learn/${step}`);
    await expect(page).toHaveTitle(new RegExp(` ${step.at(-1)}/`));
    const guess = page.getByRole('group', { name: /^Guess first/ }).getByRole('button');
    await expect(guess.first()).toBeEnabled();
    await expect(picture).not.toContainText(label);
    await guess.first().click();
    await expect(picture).toContainText(label);
  }
});

test('the diagram does not say what ends the wait before the lesson has asked @full', async ({
  page,
}) => {
  const picture = page.getByRole('region', { name: 'Picture' });
  for (const step of [1, 2, 3]) {
    await page.goto(`./#/learn/three-states/${step}`);
    await expect(page).toHaveTitle(new RegExp(` ${step}/`));
    await expect(picture).toContainText('after 5 s');
    await expect(picture).not.toContainText('next call');
  }
});

test('a task ticks itself off from the reader’s own clicks', async ({ page }) => {
  await page.goto('./#/learn/three-states/2');
  await button(page, 'Send failure').click({ clickCount: 2 });
  await expect(page.getByRole('region', { name: 'Picture' })).toContainText('3 of 7');
  await expect(page.getByText('Done.')).toBeHidden();
  await button(page, 'Send failure').click();
  await expect(page.getByText('Done.')).toBeVisible();
  await button(page, 'Start over').click();
  await expect(page.getByText('Done.')).toBeHidden();
});

test('a double click does one thing', async ({ page }) => {
  await page.clock.install();
  await page.goto('./#/learn/ring-buffer/1');
  await button(page, 'Next').dblclick({ delay: 50 });
  await expect(heading(page, 'The ring is full')).toBeVisible();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const options = page.getByRole('group', { name: /^Guess first/ }).getByRole('button');
  // The first click puts "Skip to the result" where the second option was.
  await options.nth(1).dblclick();
  await expect(button(page, 'Skip to the result')).toBeVisible();
});

test('a thread cannot be pressed until the guess has played out', async ({ page }) => {
  await page.clock.install();
  await page.goto('./#/learn/cas-race/1');
  await expect(button(page, 'Once')).toBeVisible();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await button(page, 'Once').click();
  await button(page, /^Step B/).click({ force: true });
  await page.clock.runFor(10_000);
  await expect(page.getByText('Right.')).toBeVisible();
  await expect(button(page, /^Step B/)).toContainText('did nothing');
});

test('Back from a lesson returns to its place in the list', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('./#/learn');
  const link = page.locator('main a[href^="#/learn/"]').last();
  await link.hover();
  const place = await page.evaluate(() => scrollY);
  expect(place).toBeGreaterThan(740);
  await link.click();
  await expect(page.locator('[aria-current=step]')).toBeVisible();
  await page.goBack();
  await expect(link).toBeInViewport();
  expect(await page.evaluate(() => scrollY)).toBe(place);
});

test('on a phone, each call of a task shows at once, whichever picture is up', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./#/learn/three-states/2');
  const task = page.getByRole('group', { name: /Send calls until/ });
  await button(page, 'Send failure').click();
  await expect(task.getByText('2 failed')).toBeInViewport();
});

test('quick presses let as much time pass as slow ones @full', async ({ page }) => {
  await page.goto('./#/learn/sliding-window/5');
  await button(page, 'Let time pass').dblclick();
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveValue('3500');
  await expect(button(page, 'Restart')).toBeHidden();
});

test('a line above the slowdown does not solve the slow-call task @full', async ({ page }) => {
  await page.goto('./#/learn/slow-calls/5');
  const line = page.getByRole('textbox', { name: /Slow above/ });
  for (const [seconds, reply] of [
    ['6', 'It opens late'],
    ['4', 'In production'],
  ]) {
    await line.fill(seconds);
    await line.press('Enter');
    await expect(page.getByText(reply)).toBeVisible();
  }
});
