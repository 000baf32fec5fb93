/** Responses and frames on a slow phone, each beside those of a plain page. */
import type { Browser, Locator, Page } from '@playwright/test';
import { button } from '../e2e/support/playground';
import { frameTimes, ownFrameTimes, watchEventTiming } from './in-page';
import { percentile95, ratioLine, type Line } from './report';
import { newPhone, type Phone } from './slow-phone';

const INPUTS = 60;
const BETWEEN_INPUTS_MS = 450;
const FRAMES = 600;
const SCROLL_PX_PER_SECOND = 800;
/** Event Timing reports nothing shorter. */
const SHORTEST_REPORTED_MS = 16;

type Measure = (phone: Phone) => Promise<number[]>;
type Find = (page: Page) => Locator | Promise<Locator>;

async function boxOf(target: Locator): Promise<DOMRect> {
  await target.scrollIntoViewIfNeeded();
  return target.evaluate((element) => element.getBoundingClientRect().toJSON());
}

/** The time of each interaction, which is that of its slowest event. */
async function interactions(page: Page, act: (input: number) => Promise<void>): Promise<number[]> {
  await page.evaluate(watchEventTiming, SHORTEST_REPORTED_MS);
  const responses = [];
  for (let input = 1; input <= INPUTS; input += 1) {
    await act(input);
    await page.waitForTimeout(BETWEEN_INPUTS_MS);
    responses.push(await page.evaluate<number>('takeSlowestEvent()'));
  }
  if (Math.max(...responses) === SHORTEST_REPORTED_MS) throw new Error('No input was timed');
  return responses;
}

function taps(find: Find): Measure {
  return async ({ page }) => {
    const { x, y, width, height } = await boxOf(await find(page));
    return interactions(page, () => page.touchscreen.tap(x + width / 2, y + height / 2));
  };
}

/** Taps along the track, at places that jump about. Event Timing leaves a drag's events out. */
function sliderMoves(find: Find): Measure {
  return async ({ page }) => {
    const slider = await find(page);
    const { x, y, width, height } = await boxOf(slider);
    const values = new Set<string>();
    const responses = await interactions(page, async (input) => {
      values.add(await slider.inputValue());
      const share = 0.04 + 0.92 * ((input * 0.618) % 1);
      await page.touchscreen.tap(x + width * share, y + height / 2);
    });
    if (values.size < INPUTS / 4) throw new Error('The slider did not follow the finger');
    return responses;
  };
}

const frames: Measure = ({ page }) => page.evaluate(ownFrameTimes, FRAMES);

const framesWhileScrolling: Measure = async ({ page, session }) => {
  const distance = await page.evaluate(() => document.body.scrollHeight - innerHeight);
  const gaps = page.evaluate(frameTimes, Math.round((60 * distance) / SCROLL_PX_PER_SECOND));
  await session.send('Input.synthesizeScrollGesture', {
    x: 195,
    y: 300,
    yDistance: -distance,
    speed: SCROLL_PX_PER_SECOND,
    gestureSourceType: 'mouse',
  });
  if ((await page.evaluate(() => scrollY)) < distance / 2) throw new Error('It did not scroll');
  return gaps;
};

async function thresholdSlider(page: Page): Promise<Locator> {
  await button(page, 'Settings').tap();
  return page.getByRole('slider', { name: 'Failure threshold' });
}

function sendFailure(page: Page): Locator {
  return button(page, 'Send failure').first();
}

export async function* phoneLines(
  browser: Browser,
  site: string,
  plain: string,
): AsyncGenerator<Line> {
  async function timeOf(url: string, measure: Measure): Promise<number> {
    const phone = await newPhone(browser);
    await phone.page.goto(url, { waitUntil: 'networkidle' });
    const measured = await measure(phone);
    await phone.page.close();
    return percentile95(measured);
  }

  const plainTap = { url: plain, measure: taps((page) => button(page, 'Tap')), limit: 1.75 };
  const plainSlider = {
    url: `${plain}#slider`,
    measure: sliderMoves((page) => page.getByRole('slider')),
    limit: 2,
  };
  const plainScroll = { url: plain, measure: framesWhileScrolling, limit: 2 };
  const plainFrames = { url: plain, measure: frames, limit: 2 };

  for (const [what, route, measure, baseline] of [
    ['A tap in the playground', 'playground', taps(sendFailure), plainTap],
    ['A tap on the front page', '', taps(sendFailure), plainTap],
    ['A tap in a lesson', 'learn/ring-buffer/4', taps(sendFailure), plainTap],
    ['A slider move', 'playground?preset=flapping', sliderMoves(thresholdSlider), plainSlider],
    ['Frame time, scrolling the front page', '', framesWhileScrolling, plainScroll],
    ['Frame time, playing the playground', 'playground?preset=outage', frames, plainFrames],
  ] as const) {
    const plainMs = await timeOf(baseline.url, baseline.measure);
    const measuredMs = await timeOf(`${site}#/${route}`, measure);
    yield ratioLine(what, measuredMs, { name: 'plain page', ms: plainMs }, baseline.limit);
  }
}
