import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { partsOfFile } from '../src/course/exercise/file-parts';
import { codeText } from '../src/pages/interview/code/text';
import { isEditorFile } from '../src/player/editor-files';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { test, visit } from './support/offline';
import { nextRelease } from './support/static-host';
import { pageStatus as verdict } from './support/status';
import { expect } from './support/test';

const file = (name: string) => readFileSync(`src/course/exercise/solutions/${name}`, 'utf8');
const SOLUTION = partsOfFile(file('breaker.ts')).breaker;

const editor = (page: Page) => page.getByRole('textbox');

async function run(page: Page, code: string) {
  await editor(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(code);
  await editor(page).press('ControlOrMeta+Enter');
}

test('shows the first difference, then passes, and keeps the code', async ({ page }) => {
  await page.goto('./#/interview/code');
  await expect(page).toHaveURL(/code\/1$/);
  await page.getByRole('link', { name: /Wait, then probe/ }).click();
  await run(page, SOLUTION.replace('<= waitMs', '< waitMs'));
  await expect(verdict(page)).toContainText('Yours lets a call through that it should reject.');
  await expect(page.getByRole('img', { name: /^Yours: .*lets through.*rejects/ })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: codeText.en.openRun }).click();
  await expect(page.getByRole('status', { name: 'Breaker state' })).toContainText('OPEN');
  await page.goBack();
  await expect(verdict(page)).toContainText('Yours lets a call through');

  await run(page, `// mine\n${SOLUTION}`);
  await page.getByRole('link', { name: 'Next: A ring of the last N' }).click();
  await page.getByRole('button', { name: 'Start over' }).click();
  await expect(editor(page)).toContainText('TODO');
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.reload();
  await expect(editor(page)).toContainText('// mine');
  await expect(page.getByRole('img', { name: 'passed' })).toHaveCount(2);
  await expect(page).toHaveURL(/#\/interview\/code\/3$/);

  await page.getByRole('button', { name: 'Start over' }).dblclick();
  await editor(page).press('x');
  await page.reload();
  await page.getByRole('button', { name: 'Bring my code back' }).click();
  await expect(editor(page)).toContainText('// mine');
});

test('a short edit can be brought back too @full', async ({ page }) => {
  await page.goto('./#/interview/code/1');
  await editor(page).pressSequentially('zq7');
  await page.getByRole('button', { name: 'Start over' }).click();
  await expect(editor(page)).not.toContainText('zq7');
  await page.getByRole('button', { name: 'Bring my code back' }).click();
  await expect(editor(page)).toContainText('zq7');
});

test('stops code that will not end, and runs again afterwards @full', async ({ page }) => {
  await page.goto('./#/interview/code/1');
  const endings = {
    '\n\nlet = ;': /^Line 3: The code cannot be read/,
    'for (;;);': /endless/,
    'for (const all = []; ; ) all.push(new Array(1e5).fill(1));': /memory|too long/,
    'for (;;) console.log(1);': /logged over 100 lines/,
    // QuickJS looks at the clock only once in thousands of turns, so the page has to end this one.
    'const all = new Array(5e5).fill(1); for (;;) all.join();': /too long/,
  };
  for (const [code, message] of Object.entries(endings)) {
    await run(page, code);
    await expect(page.getByRole('alert')).toHaveText(message, { useInnerText: true });
    await expect(editor(page)).toContainText(code.trim());
  }
  await run(page, SOLUTION);
  await expect(verdict(page)).toContainText('Stage 1 is passed.');
});

test('pasted Java is told which languages run here @full', async ({ page }) => {
  await page.goto('./#/interview/code/1');
  await run(page, 'public class Breaker { private int n = 0; }');
  await expect(page.getByText('Only TypeScript and JavaScript run here.')).toBeVisible();
});

test('guards the shop on a phone, in Chinese, and shows the files that pass @full', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await page.goto('./#/interview/code/7?lang=zh');
  await run(page, SOLUTION);
  await expect(page.getByText(codeText.zh.allPassed)).toBeInViewport();
  await expect(page.getByRole('img', { name: codeText.zh.shop.yours })).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.getByRole('button', { name: codeText.zh.solution }).click();
  await expect(page.getByRole('group', { name: 'Breaker.java' })).toHaveText(file('Breaker.java'), {
    useInnerText: true,
  });
  await expectAccessible(page);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  const keptFiles = (page: Page) =>
    page.evaluate(async () => {
      const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const requests = await Promise.all(all.map((cache) => cache.keys()));
      return requests.flat().map(({ url }) => url);
    });
  const editorFiles = async (page: Page) => (await keptFiles(page)).filter(isEditorFile);

  test('the editor is stored only once it is opened, and then runs offline @full', async ({
    page,
    host,
  }) => {
    await visit(page, `${host.url}#/learn`);
    expect(await editorFiles(page)).toEqual([]);
    await page.goto(`${host.url}#/interview/code/1`);
    await expect.poll(() => editorFiles(page)).toHaveLength(3);

    await page.goto(`${host.url}#/learn`);
    host.release = nextRelease(host.release, 'second');
    await page.reload();
    const renewed = Array(3).fill(expect.stringContaining('/second-'));
    await expect.poll(() => editorFiles(page), { timeout: 60_000 }).toEqual(renewed);

    host.connection = 'down';
    await page.goto(`${host.url}#/interview/code/1`);
    await page.reload();
    await run(page, SOLUTION);
    await expect(verdict(page)).toContainText('Stage 1 is passed.');
  });
});

test('a browser that cannot style the editor is told so, and keeps the solutions @full', async ({
  page,
}) => {
  await page.addInitScript(() => delete Document.prototype.adoptedStyleSheets);
  await page.goto('./#/interview/code');
  await expect(page.getByRole('alert')).toContainText('The editor needs Safari or iOS 16.4');
  await expect(editor(page)).toHaveCount(0);
  await page.getByRole('button', { name: codeText.en.solution }).click();
  await expect(page.getByRole('dialog')).toContainText('class Breaker');
});
