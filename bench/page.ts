/** The built page in Chromium, with real mouse and keyboard input. */
import type { Browser, Page } from '@playwright/test';
import { button, timeline } from '../e2e/support/playground';
import { encodeLink } from '../src/scenario/link';
import { withDependency } from '../src/scenario/edits';
import { presetScenario } from '../src/scenario/presets/presets';
import { withFleet } from '../src/scenario/system-edits';
import { countWakeUps, frameTimes, watchResponses } from './in-page';
import { ms, percentile95, times, type Line } from './report';

const INPUTS = 60;
const BETWEEN_INPUTS_MS = 150;
const HEAP_BUDGET_MB = 64;
const FLEET_HEAP_BUDGET_MB = 96;

export function newPage(browser: Browser): Promise<Page> {
  return browser.newPage({
    viewport: { width: 1440, height: 900 },
    locale: 'en-US',
    serviceWorkers: 'block',
  });
}

async function openRun(browser: Browser, url: string): Promise<Page> {
  const page = await newPage(browser);
  await page.addInitScript(countWakeUps);
  await page.goto(url);
  await timeline(page).waitFor();
  await page.getByText('Simulating…').waitFor({ state: 'hidden' });
  await page.waitForLoadState('networkidle');
  return page;
}

/** Clicks along a control, at places that jump about, and gives the 95th percentile. */
async function responseMs(
  page: Page,
  event: string,
  target: ReturnType<Page['locator']>,
): Promise<number> {
  const box = (await target.boundingBox()) as {
    x: number;
    y: number;
    width: number;
    height: number;
  };
  await page.evaluate(watchResponses, event);
  for (let input = 1; input <= INPUTS; input += 1) {
    const share = 0.04 + 0.92 * ((input * 0.618) % 1);
    await page.mouse.click(box.x + box.width * share, box.y + box.height / 2);
    await page.waitForTimeout(BETWEEN_INPUTS_MS);
  }
  const responses = await page.evaluate<number[]>('responses');
  if (responses.length < INPUTS * 0.9)
    throw new Error(`Only ${responses.length} inputs were answered`);
  return percentile95(responses);
}

async function pausedLine(page: Page): Promise<Line> {
  await page.waitForTimeout(1000);
  const before = await page.evaluate<number>('wakeUps');
  await page.waitForTimeout(3000);
  const wakeUps = (await page.evaluate<number>('wakeUps')) - before;
  const animations = await page.evaluate(
    () => document.getAnimations().filter(({ playState }) => playState === 'running').length,
  );
  return {
    what: 'Paused for 3 s',
    measured: `${wakeUps} frames or timers, ${animations} animations`,
    baseline: `${before} while in use`,
    target: '0',
    holds: wakeUps + animations === 0,
  };
}

async function heapMb(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  return (await session.send('Runtime.getHeapUsage')).usedSize / 1e6;
}

export async function* pageLines(browser: Browser, site: string): AsyncGenerator<Line> {
  const idle = await newPage(browser);
  const idleMs = percentile95(await idle.evaluate(frameTimes, 300));
  const idleMb = await heapMb(idle);
  const playground = `${site}#/playground`;
  await idle.close();
  const baseline = `idle frame: ${ms(idleMs)}`;
  const response = (what: string, measuredMs: number): Line => ({
    what,
    measured: `${ms(measuredMs)}, ${times(measuredMs / idleMs)}`,
    baseline,
    target: '≤ 3×',
    holds: measuredMs <= 3 * idleMs,
  });

  async function frameLine(page: Page, run: string): Promise<Line> {
    // Twenty seconds, which take in the first outage.
    const frameMs = percentile95(await page.evaluate(frameTimes, 1200));
    return {
      ...response(`Frame time while ${run} plays`, frameMs),
      target: '≤ 1.2×',
      holds: frameMs <= 1.2 * idleMs,
    };
  }
  async function heapLine(page: Page, run: string, budgetMb: number): Promise<Line> {
    const usedMb = await heapMb(page);
    return {
      what: `Heap after all of ${run}`,
      measured: `${usedMb.toFixed(1)} MB`,
      baseline: `blank page: ${idleMb.toFixed(1)} MB`,
      target: `< ${budgetMb} MB`,
      holds: usedMb < budgetMb,
    };
  }

  const busy = await openRun(browser, `${playground}?preset=high-traffic`);
  yield await frameLine(busy, '`high-traffic`');
  yield response(
    'A seek in a finished `high-traffic`',
    await responseMs(busy, 'input', timeline(busy)),
  );
  await timeline(busy).press('End');
  yield await heapLine(busy, '`high-traffic`', HEAP_BUDGET_MB);
  yield await pausedLine(busy);
  await busy.close();

  const largest = withFleet(presetScenario('high-traffic'), { instances: 50, hosts: 8 });
  const fleet = await openRun(browser, `${playground}?s=${encodeLink(largest, 0)}`);
  await button(fleet, 'Play').click();
  yield await frameLine(fleet, 'a fleet of 50 instances and 8 hosts');
  await button(fleet, 'Pause').click();
  await timeline(fleet).press('End');
  // The run with no breaker has to reach the end too.
  await fleet.getByText(/With no breaker: \d+% succeed/).waitFor();
  yield await heapLine(fleet, 'that fleet’s run', FLEET_HEAP_BUDGET_MB);
  await fleet.close();

  const first = await openRun(browser, playground);
  yield response('Click to paint', await responseMs(first, 'click', button(first, 'Send failure')));
  await first.close();

  const traffic = { kind: 'random', perSecond: 20 } as const;
  const twoMinutes = {
    ...withDependency(presetScenario('flapping'), 0, { traffic }),
    durationMs: 120_000,
  };
  const tuned = await openRun(browser, `${playground}?s=${encodeLink(twoMinutes, 110_000)}`);
  const slider = tuned.getByRole('slider', { name: 'Failure threshold' });
  yield response(
    'A slider move, two minutes at 20 calls/s',
    await responseMs(tuned, 'input', slider),
  );
  await tuned.close();
}
