import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { cuesOf } from '../src/course/answer/script';
import { TWO_MINUTES } from '../src/course/answer/two-minutes';
import { loadLesson } from '../src/course/lessons/catalog';
import { PATH_STEPS } from '../src/course/lessons/path';
import { turnsOf } from '../src/course/mock/interview';
import type { Item } from '../src/course/mock/item';
import { ITEMS } from '../src/course/mock/items';
import { QUESTIONS } from '../src/course/questions/questions';
import { plainText } from '../src/viz/markup';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { expect, fullUnless, test } from './support/test';

const button = (page: Page, name: string | RegExp): Locator =>
  page.getByRole('button', { name, exact: true });
const timeline = (page: Page): Locator => page.getByRole('slider', { name: 'Timeline' });
const expectState = (page: Page, state: RegExp): Promise<void> =>
  expect(timeline(page)).toHaveAttribute('aria-valuetext', state, { timeout: 15_000 });
const caption = (page: Page): Locator => page.locator('.captions p:visible');
const headings = (page: Page): Locator => page.getByRole('heading', { level: 3 });

test('the path leads through its steps and the answer to the mock interview @full', async ({
  page,
}) => {
  await page.goto('./#/learn');
  await page.getByRole('main').getByRole('link', { name: 'Start' }).click();
  for (const [index, { lesson, step }] of PATH_STEPS.entries()) {
    if (index === 4) {
      await page.getByRole('link', { name: 'All lessons' }).click();
      await page.getByRole('link', { name: 'Continue' }).click();
    }
    const { title } = (await loadLesson(lesson)).steps[step - 1];
    await expect(page.getByRole('heading', { level: 2, name: title.en })).toBeVisible();
    await button(page, /^Next($|:)/).click();
  }
  await expect(caption(page)).toBeVisible();
  await page.getByRole('link', { name: 'Next: a mock interview' }).click();
  await expect(button(page, 'Start the interview')).toBeVisible();
  await page.goto('./#/learn');
  await expect(page.getByRole('region', { name: 'Up next' })).toContainText('A mock interview');
});

test.describe('the mock interview', () => {
  const itemsOf = (level: 'junior' | 'senior', stack: 'java' | 'go', seed: number): Item[] =>
    turnsOf({ level, stack, seed, again: [] }).map(({ item }) => item);
  const option = (page: Page, words: { en: string }): Locator => button(page, plainText(words.en));
  const run = (page: Page): Locator =>
    page.getByRole('region', { name: 'The run that settles it' });
  const goOn = (page: Page): Promise<void> => button(page, /Next question|See how I did/).click();
  const asked = (page: Page): Locator => page.getByRole('heading', { level: 2 }).last();

  async function answerRightly(page: Page, { kind, right }: Item): Promise<void> {
    for (const each of right) await option(page, each).click();
    if (right.length > 1) await button(page, 'That is my answer').click();
    if (kind === 'predict') await goOn(page);
  }

  test('a miss shows its run, becomes a weak spot, and comes first next time', async ({ page }) => {
    const items = itemsOf('junior', 'java', 7);
    const missed = items.filter(({ kind }) => kind === 'choose').at(-1) as Item;
    await page.goto('./#/interview/mock?seed=7');
    for (const item of items) {
      await expect(asked(page)).toContainText(plainText(item.ask.en));
      if (item !== missed) {
        await answerRightly(page, item);
        continue;
      }
      await option(page, item.wrong[0]).dblclick();
      await page.reload();
      await expect(page.getByText(plainText(item.why.en))).toBeVisible();
      await expect(run(page).getByRole('slider', { name: 'Timeline' })).toBeVisible();
      await goOn(page);
    }
    await expect(page.getByRole('heading', { name: '9 of 10 right' })).toBeFocused();
    await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(3);
    await expect(page.getByRole('textbox')).toHaveValue(/mock\?level=junior&stack=java&seed=7$/);

    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Save image' }).click();
    expect(readFileSync(await (await download).path()).toString('latin1', 1, 4)).toBe('PNG');

    await page.getByRole('link', { name: missed.spot.en }).click();
    await expect(page).toHaveURL(new RegExp(`learn/${missed.step.join('/')}$`));
    await page.goBack();
    await button(page, 'Retake this one').dblclick();
    await expect(page.getByRole('heading', { name: 'Question 1 of 10' })).toBeVisible();
    await expect(asked(page)).toContainText(plainText(items[0].ask.en));
    await page.goBack();
    await expect(page.getByRole('heading', { name: '9 of 10 right' })).toBeVisible();
    await button(page, 'Another interview').click();
    await expect(asked(page)).toHaveText(`For review: ${plainText(missed.ask.en)}`);
    await answerRightly(page, missed);
    await page.goto('./#/interview');
    await expect(page.getByRole('link', { name: 'Carry on' })).toBeVisible();
    await expect(page.getByText('that you missed')).toHaveCount(0);
  });

  test('another tab carries on with it, finds its report, and can reset it @full', async ({
    page,
    context,
  }) => {
    const [first, ...rest] = itemsOf('junior', 'java', 7);
    await page.goto('./#/interview/mock?seed=7');
    await answerRightly(page, first);
    const other = await context.newPage();
    await other.goto('./#/interview');
    await other.getByRole('link', { name: 'Carry on' }).click();
    for (const item of rest) {
      await expect(asked(other)).toContainText(plainText(item.ask.en));
      await answerRightly(other, item);
    }
    await other.goto('./#/interview');
    await other.getByRole('link', { name: 'Your last result' }).click();
    await expect(other.getByRole('heading', { name: '10 of 10 right' })).toBeVisible();

    await other.goto('./#/learn');
    await expect(other.getByRole('link', { name: 'A mock interview Finished' })).toBeVisible();
    await page.reload();
    await expect(page.getByRole('heading', { name: '10 of 10 right' })).toBeVisible();
    await button(other, 'Reset progress').click();
    await button(other, 'Forget it').click();
    await expect(page.getByRole('heading', { name: 'Question 1 of 10' })).toBeVisible();
    await page.reload();
    await expect(page.getByRole('heading', { name: 'Question 1 of 10' })).toBeVisible();
  });

  test('starts from the index, and its link asks a friend the same @full', async ({
    page,
    openFresh,
  }) => {
    await page.goto('./#/interview');
    await expect(page.getByRole('link', { name: 'Write a breaker' })).toHaveAttribute(
      'href',
      '#/interview/code',
    );
    await page.getByRole('radio', { name: 'Senior' }).check();
    await page.getByRole('radio', { name: 'Go' }).check();
    await button(page, 'Start the interview').dblclick();
    await expect(page).toHaveURL(/level=senior&stack=go&seed=\d+$/);
    await expect(page.getByRole('heading', { name: 'Question 1 of' })).toBeVisible();
    const friend = await openFresh(page.url());
    const options = (each: Page): Locator => each.getByRole('main').getByRole('group');
    await expect(options(friend)).toHaveText(await options(page).innerText(), {
      useInnerText: true,
    });
    await page.goto('./#/interview/mock?seed=many');
    await expect(page.getByRole('alert')).toContainText('does not exist');
  });

  test('works by keyboard, and keeps a half-made order @full', async ({ page }) => {
    await page.goto('./#/interview/mock?seed=1&again=cascade-order');
    await expect(asked(page)).toBeFocused();
    for (const key of ['Tab', 'Tab', 'Enter', 'Shift+Tab', 'Space']) await page.keyboard.press(key);
    await page.reload();
    const options = page.getByRole('main').getByRole('group').getByRole('button');
    await expect(options.nth(1)).toHaveAccessibleName(/number 1$/);
    await expect(options.nth(0)).toHaveAccessibleName(/number 2$/);
    await expect(button(page, 'That is my answer')).toBeDisabled();
  });

  test('every question fits a phone, and has a run to show @full', async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width: 360, height: 740 });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    for (const { id, stack = 'java', ask } of ITEMS) {
      await page.goto(`./#/interview/mock?level=senior&stack=${stack}&seed=1&again=${id}`);
      await expect(asked(page)).toContainText(plainText(ask.en));
      await expect(asked(page)).toBeInViewport({ ratio: 1 });
      await button(page, /^Not sure/).click();
      await expect(run(page)).toBeInViewport();
      await expect(button(page, 'Next question')).toBeInViewport();
      await expectNoSidewaysScroll(page);
    }
  });

  for (const colorScheme of ['light', 'dark'] as const) {
    test(`is accessible in the ${colorScheme} theme @full`, async ({ page }) => {
      test.slow();
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      await page.goto('./#/interview/mock?seed=3&level=senior&stack=go');
      const [first, ...rest] = itemsOf('senior', 'go', 3);
      await button(page, /^Not sure/).waitFor();
      await expectAccessible(page);
      await button(page, /^Not sure/).click();
      await run(page).waitFor();
      await expectAccessible(page);
      await goOn(page);
      for (const item of rest) await answerRightly(page, item);
      await expect(page.getByRole('img', { name: first.spot.en })).toBeVisible();
      await expectAccessible(page);
    });
  }
});

test.describe('the answer', () => {
  test('steps through every caption with its picture', async ({ page }) => {
    await page.goto('./#/interview/answer');
    await expect(page).toHaveTitle(/The answer · Interview/);
    for (const { line } of cuesOf(TWO_MINUTES)) {
      await expect(caption(page)).toHaveText(plainText(line.caption.en));
      const { state } = line.facts;
      if (state)
        await expect(page.locator('.stage .top').getByText(state, { exact: true })).toBeVisible();
      await page.keyboard.press('ArrowRight');
    }
    await button(page, '4 Probes').click();
    await expect(caption(page)).toContainText('only a few');
  });

  test('plays on from one caption to the next, and stops at the end @full', async ({ page }) => {
    await page.goto('./#/interview/answer');
    await page.getByRole('radio', { name: '30 seconds' }).check();
    await page.reload();
    const position = page.getByRole('slider', { name: 'Position in the answer' });
    await position.fill('22');
    await expect(caption(page)).toContainText('After a wait');
    await button(page, 'Play').click();
    await expect(caption(page)).toContainText('I pair it with');
    await position.fill('29');
    await expect(button(page, 'Play')).toBeVisible();
    await expect(position).toHaveAttribute('aria-valuetext', '0:30 / 0:30');
  });

  test('a rehearsal hides the words, times the speaker and lists the points', async ({ page }) => {
    await page.clock.install();
    await page.goto('./#/interview/answer');
    await button(page, 'Rehearse').click();
    await expect(button(page, 'Start the clock')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page.getByText('stops that cascade')).toHaveCount(0);
    await page.clock.fastForward('03:00');
    await expect(page.getByRole('timer')).toContainText('3:0');
    await button(page, 'Done').click();
    await expect(page.getByRole('heading', { name: /spoke for 3:0.*long/ })).toBeFocused();
    await page.getByRole('checkbox', { name: 'Three states' }).check();
    await expect(page.getByText('1 of 7 covered')).toBeVisible();
    await button(page, 'Watch this part').last().click();
    await expect(caption(page)).toContainText('Resilience4j');

    await page.goBack();
    await expect(page.getByRole('checkbox', { name: 'Three states' })).toBeChecked();
    await button(page, 'Watch this part').first().click();
    await page.reload();
    await button(page, 'Back to my debrief').click();
    await expect(page.getByRole('heading', { name: /spoke for 3:0/ })).toBeVisible();
    await expect(page.getByText('1 of 7 covered')).toBeVisible();
  });

  test('a rehearsal outlives a double click and a reload, and its ticks are heeded', async ({
    page,
  }) => {
    await page.clock.install();
    await page.goto('./#/interview/answer/short');
    await button(page, 'Rehearse').dblclick();
    await button(page, 'Start the clock').dblclick();
    await page.clock.fastForward('00:10');
    await expect(page.getByRole('timer')).toContainText('0:1');
    await page.reload();
    await expect(page.getByRole('timer')).toContainText('0:1');
    await button(page, 'Carry on').click();
    await button(page, 'Done').dblclick();
    await expect(page.getByText('No point is ticked')).toBeVisible();
    for (const point of await page.getByRole('checkbox').all()) await point.check();
    await expect(page.getByText('Every point is there')).toBeVisible();
    await button(page, 'Rehearse again').dblclick();
    await expect(button(page, 'Start the clock')).toBeVisible();
  });
});

test.describe('the questions', () => {
  test('a missed one stays put, and comes first next time @full', async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto('./#/interview/questions');
    await button(page, /^How is the failure rate computed/).click();
    const missed = button(page, 'I missed it');
    await missed.scrollIntoViewIfNeeded();
    const before = await missed.boundingBox();
    await missed.click();
    await expect(missed).toHaveAttribute('aria-pressed', 'true');
    expect(await missed.boundingBox()).toEqual(before);
    await expect(headings(page).first()).toContainText('What problem');

    await button(page, 'Review what I missed').click();
    await expect(headings(page).first()).toContainText('failure rate');
    await page.reload();
    await expect(headings(page).first()).toContainText('failure rate');
  });

  test('stored marks are read, cleared and brought back', async ({ page }) => {
    const stored = readFileSync('src/course/questions/fixtures/marks-v1.json', 'utf8');
    await page.addInitScript(
      (text) => localStorage.setItem('breaker-lab:progress:questions', text),
      stored,
    );
    await page.goto('./#/interview/questions');
    await expect(page.getByText('1 known · 2 missed')).toBeVisible();
    await button(page, 'Clear my marks').click();
    await expect(page.getByText('0 known · 0 missed')).toBeVisible();
    await expect(headings(page).first()).toContainText('What problem');
    await page.getByRole('link', { name: 'Drills', exact: true }).click();
    await expect(button(page, 'Check')).toBeVisible();
    await page.goBack();
    await button(page, 'Bring my marks back').dblclick();
    await expect(page.getByText('1 known · 2 missed')).toBeVisible();
  });

  test('search works in either language @full', async ({ page }) => {
    await page.goto('./#/interview/questions');
    await expect(headings(page)).toHaveCount(10);
    await page.getByRole('radio', { name: 'Bonus' }).check();
    await expect(headings(page).first()).toContainText('Bonus');
    await page.getByRole('radio', { name: 'All' }).check();
    await expect(headings(page)).toHaveCount(QUESTIONS.length);
    await page.getByRole('searchbox').fill('信号量');
    await expect(headings(page).first()).toContainText('Semaphore or thread pool?');
    await page.getByRole('searchbox').fill('photosynthesis');
    await expect(page.getByText('Nothing matches')).toBeVisible();
  });

  test('a link opens its question, and Show me its run @full', async ({ page }) => {
    await page.goto('./#/interview/questions/at-the-threshold');
    const showMe = page.getByRole('link', { name: 'Show me' });
    await expect(showMe).toBeInViewport();
    await showMe.click();
    const dialog = page.getByRole('dialog');
    await expectState(page, /OPEN/);
    await button(page, 'Watch it happen').click();
    await expectState(page, /CLOSED/);
    await expectState(page, /OPEN/);
    await page.keyboard.press('Escape');
    await expect(showMe).toBeFocused();
    await expect(page).toHaveURL(/at-the-threshold$/);

    await showMe.click();
    await dialog.getByRole('radio', { name: 'Sentinel' }).check();
    await expectState(page, /CLOSED/);
    await dialog.getByRole('link', { name: 'Open in playground' }).click();
    await expect(page).toHaveURL(/playground/);
    await expect(timeline(page)).toHaveValue('6950');
  });

  test('every run opens at its moment @full', async ({ page }) => {
    test.slow();
    for (const { id, proofs } of QUESTIONS.filter(({ proofs }) => proofs.length > 0)) {
      await page.goto(`./#/interview/questions/${id}/run`);
      const dialog = page.getByRole('dialog');
      for (const { label, look, at } of proofs) {
        if (label) await dialog.getByRole('radio', { name: label.en, exact: true }).check();
        await expect(dialog).toContainText(plainText(look.en));
        await expect(timeline(page)).toHaveValue(String(at));
      }
    }
  });

  test('an unknown question or tab says so @full', async ({ page }) => {
    await page.goto('./#/interview/questions/nothing/run');
    await expect(page.getByRole('alert')).toContainText('no such question');
    await page.goto('./#/interview/nothing');
    await expect(page.getByRole('alert')).toContainText('no such page');
  });
});

test.describe('the cheat sheet', () => {
  for (const language of ['en', 'zh']) {
    test(`prints on one or two pages in ${language}${fullUnless(language === 'en')}`, async ({
      page,
    }) => {
      await page.goto(`./#/interview/cheat-sheet?lang=${language}`);
      await expect(page.getByText('waitDurationInOpenState')).toBeVisible();
      for (const format of ['A4', 'Letter']) {
        const pdf = (await page.pdf({ format })).toString('latin1');
        expect([1, 2]).toContain(pdf.match(/\/Type \/Page\b/g)?.length);
      }
    });
  }

  test.describe('in WeChat', () => {
    test.use({ userAgent: 'Mozilla/5.0 (iPhone) Mobile/15E148 MicroMessenger/8.0.50' });
    test('says how to print @full', async ({ page }) => {
      await page.goto('./#/interview/cheat-sheet');
      await expect(page.getByText('Open in Browser')).toBeVisible();
      await expect(button(page, /Print/)).toHaveCount(0);
    });
  });
});

for (const [language, width, colorScheme] of [
  ['en', 1440, 'light'],
  ['zh', 360, 'dark'],
] as const) {
  test(`is accessible in ${language} at ${width} px @full`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    for (const [path, landmark] of [
      ['', 'main h2 >> nth=0'],
      ['answer', '.captions'],
      ['questions/thread-safety', 'pre'],
      ['questions/which-library', 'table'],
      ['questions/why-sliding/run', 'dialog'],
      ['cheat-sheet', 'table >> nth=0'],
    ]) {
      await page.goto(`./#/interview/${path}?lang=${language}`);
      await expect(page.locator(landmark)).toBeVisible();
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    }
  });
}
