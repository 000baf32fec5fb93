import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { LESSON_IDS, type LessonId } from '../../src/course/lessons/catalog';
import { encodeLink } from '../../src/scenario/link';
import { presetScenario } from '../../src/scenario/presets/presets';
import { PROPOSAL } from './proposal';

/** A route without the run that it carries. */
export function nameOf(route: string): string {
  return `#/${route.replace(/\?s=.*/, '?s=…')}`;
}

export const FIRST_SCREEN_BUDGET = 130_000;

const QUIET_MS = 500;

export const STORY = 'main [data-chapter] svg[role=img]';
const STAGE = '[data-timeline-chart] svg';
const LESSON = '#step-title';

/** Their first steps show several pictures, or a heavy one. */
const HEAVY_LESSONS: readonly LessonId[] = [
  'three-states',
  'sliding-window',
  'time-buckets',
  'minimum-calls',
  'half-open',
  'hystrix',
  'write-one',
  'streaks',
  'adaptive',
];

function firstSteps(ids: readonly LessonId[]): Record<string, string> {
  return Object.fromEntries(ids.map((id) => [`learn/${id}/1`, LESSON]));
}

/** Routes, each with something that shows once its first screen is there. */
export const WITHIN_BUDGET = {
  '': STORY,
  learn: 'main a[href^="#/learn/"]',
  interview: 'main h2',
  'interview/answer': '.captions',
  'interview/mock?seed=1': 'main [role=group]',
  'interview/questions': 'main h3',
  'interview/drills': 'main input[type=radio]',
  'interview/incidents': 'main h2',
  'interview/cheat-sheet': 'main table',
  config: 'main textarea',
  tune: 'main table[aria-busy=false]',
  [`tune?s=${encodeLink(presetScenario('outage'), 0)}`]: 'main table[aria-busy=false]',
  [`compare/proposal?s=${PROPOSAL}`]: 'main [role=status]:not(.muted)',
  ...firstSteps(LESSON_IDS.filter((id) => !HEAVY_LESSONS.includes(id))),
};

/** Not a second budget: it only keeps the routes below from growing further while they miss it. */
export const CEILING = 185_000;

/** The budget is meant for these too, and they miss it. The benchmark says by how much. */
export const OVER_BUDGET = {
  playground: STAGE,
  'playground?preset=cascade-protected': STAGE,
  compare: STAGE,
  'interview/incidents/never-opens': STAGE,
  ...firstSteps(HEAVY_LESSONS),
};

/**
 * The gzipped size of every script that a first visit loads before it is touched. The landmark is
 * a selector for the screen's content, so that a screen which is still loading cannot pass.
 */
export async function firstScreenBytes(page: Page, url: string, landmark: string): Promise<number> {
  const scripts = new Set<string>();
  page.on('response', (response) => {
    if (new URL(response.url()).pathname.endsWith('.js')) scripts.add(response.url());
  });
  // A step then opens at its end, so what it would load as it plays counts on any machine.
  if (landmark === LESSON) await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(url);
  await page.locator(landmark).first().waitFor();
  // "networkidle" comes only once, and a busy page can reach it before it asks for its last parts.
  let counted;
  do {
    counted = scripts.size;
    await page.waitForTimeout(QUIET_MS);
  } while (scripts.size > counted);
  // They are asked for again, since the browser forgets the script of a worker that has ended.
  const bodyOf = async (script: string): Promise<Buffer> => (await page.request.get(script)).body();
  const bodies = await Promise.all([...scripts].map(bodyOf));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}
