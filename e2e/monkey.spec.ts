/** MONKEY_SEED and MONKEY_STEPS give other and longer walks. */
import type { Page } from '@playwright/test';
import { importText } from '../src/pages/config/import-text';
import { shellText } from '../src/pages/shell/text';
import { yourConfigText } from '../src/pages/your-config/text';
import { Monkey } from './support/monkey';
import { PROPOSAL } from './support/proposal';
import { onSlowPhone } from './support/slow-phone';
import { expect, test } from './support/test';

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const STEPS = Number(process.env.MONKEY_STEPS ?? 50);
const TO_INCIDENT = [importText.en.example, yourConfigText.en.config.next];

/** A route, and the buttons that lead from it to where the walk starts. */
const STARTS: (string | [route: string, ...buttons: string[]])[] = [
  'playground',
  'playground?preset=by-hand&lang=zh',
  'playground?preset=cascade-protected&embed=1',
  'learn',
  'learn/half-open/2',
  'interview',
  'interview/questions',
  'interview/drills',
  'interview/incidents/never-opens',
  'interview/cheat-sheet',
  'compare',
  'tune',
  'start',
  'config',
  ['config', importText.en.example],
  ['config', ...TO_INCIDENT],
  `compare/proposal?s=${PROPOSAL}`,
  'playground?preset=fleet',
  'playground?preset=chain',
  'playground?preset=go-zero',
  'compare?preset=one-bad-shard',
  'learn/limiters/5',
  'interview/code',
];
const BREAKDOWNS = Object.values(shellText).flatMap((text) => [text.crashed, text.loadFailed]);

/** Faults that show as words on the page, with no error thrown. */
function brokenWords(page: Page) {
  return page.evaluate((breakdowns) => {
    const text = document.body.innerText;
    const leaks = text.match(/.{0,40}(\bNaN|\bundefined\b|\bInfinity|\[object ).{0,40}/g) ?? [];
    return [...leaks, ...breakdowns.filter((words) => text.includes(words))];
  }, BREAKDOWNS);
}

function walkFrom(start: (typeof STARTS)[number], index: number) {
  const [route, ...buttons] = [start].flat();
  const place = [route.replace(/\?s=.*/, ''), ...buttons].join(', ');
  test(`survives random use from ${place} @full`, async ({ page, errors }) => {
    test.setTimeout(test.info().timeout + STEPS * 1000);
    page.on('dialog', (dialog) => dialog.accept());
    page.on('filechooser', () => {});
    page.on('popup', (popup) => popup.close());
    await page.addInitScript(() => (window.print = () => {}));
    await page.goto(`./#/${route}`);
    for (const name of buttons) await page.getByRole('button', { name, exact: true }).click();
    await expect(page.locator('main').getByRole('button').first()).toBeVisible();

    const monkey = new Monkey(page, Math.imul(SEED * 100 + index, 2_654_435_761));
    for (let step = 0; step < STEPS; step++) {
      await monkey.act();
      const faults = [...errors, ...(await brokenWords(page))];
      if (faults.length === 0) continue;
      const story = [`Seed ${SEED}, at ${page.url()}, after:`, ...monkey.trail.slice(-12)];
      expect(faults, story.join('\n')).toEqual([]);
    }
    await expect(page.locator('main')).not.toBeEmpty();
  });
}

STARTS.forEach(walkFrom);

test.describe('on a slow phone', () => {
  onSlowPhone();
  [
    'playground',
    'playground?preset=cascade-protected',
    'playground?preset=fleet',
    'compare',
  ].forEach(walkFrom);
});
