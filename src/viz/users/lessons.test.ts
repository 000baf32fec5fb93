import { expect, it } from 'vitest';
import { loadLesson } from '../../course/lessons/catalog';
import { findingsOf } from '../../course/lessons/findings';
import { formatPercent } from '../../i18n/format';
import { Run } from '../../sim/run';
import { presentOf } from './columns';

it.each([
  ['rate-limit', 'served', 0],
  ['fallbacks', 'served', 1],
  ['retries', 'retried', 0],
] as const)('the chart prints what the lesson %s quotes', async (id, fact, dependency) => {
  const lesson = await loadLesson(id);
  const quotes = lesson.steps
    .filter((step) => step.kind === 'stage')
    .map((step) => ({ step, quoted: String(findingsOf(lesson, step).facts[fact]) }))
    .filter(({ quoted }) => quoted.endsWith('%'));
  expect(quotes).toHaveLength(1);

  const [{ step, quoted }] = quotes;
  const run = new Run(step.scenario);
  run.compute(Infinity);
  const present = presentOf(run.frameAt(step.to), run.samples, dependency);
  expect(formatPercent(100 * (present?.shares.succeeded ?? NaN), 0)).toBe(quoted);
});
