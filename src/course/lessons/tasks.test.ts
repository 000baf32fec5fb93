/** The tries that readers make first, and what they are told. */
import { describe, expect, test } from 'vitest';
import { runRace } from '../../analysis/cas-race';
import { LESSON_IDS, loadLesson, type LessonId } from './catalog';
import { simulate } from '../../sim/simulate';
import { withPress, type ValueControl } from './controls';
import { fill } from './facts';
import { findingsOf } from './findings';
import type { LadderStep, RaceStep, StageStep, StageTask } from './lesson';
import { fitsStep } from './moves';
import { Observed } from './observed';
import { solve } from './solve';
import { missOf, whyNot } from './why-not';

async function stageTask(id: LessonId, number: number) {
  const lesson = await loadLesson(id);
  const step = lesson.steps[number - 1] as StageStep;
  return { lesson, step, task: step.task as StageTask };
}

/** Each input is the index of a button to press, or the value for the task's only other control. */
async function answerTo(id: LessonId, number: number, inputs: number[]) {
  const { lesson, step, task } = await stageTask(id, number);
  const solution = inputs.map((input) => {
    const control = task.controls.length > 1 ? task.controls[input] : task.controls[0];
    return control.kind === 'button' ? { press: control } : { set: control, to: input };
  });
  const { scenario, to } = solve(step, { ...task, solution });
  const run = new Observed(scenario, to);
  const answer = task.isDone(run) ? `Done. ${task.done.en}` : whyNot(task, run).en;
  return fill(answer, findingsOf(lesson, step).facts).replaceAll('\u00a0', ' ');
}

function times(count: number, input: number) {
  return new Array<number>(count).fill(input);
}

test.each<[LessonId, number, number[], RegExp]>([
  ['why', 3, [1], /took the new threads too/],
  ['why', 3, [2], /nothing is retried/],
  ['half-open', 4, [100], /It closes, but/],
  ['spring-cloud', 3, [1], /never cut off/],
  ['spring-cloud', 3, [2], /rejects payments too/],
  ['write-one', 3, [0], /OPEN for [\d.]+ s more/],
  ['write-one', 3, [2], /wait is over/],
  ['write-one', 3, [2, 0], /all 2 probes/],
  ['streaks', 1, [0, 0], /in a row: 2\. It needs 6/],
  ['fleet', 2, [50], /^0 of 12 opened/],
  ['fleet', 2, [4], /on so few calls/],
  ['fleet', 2, [5], /^Done/],
  ['partial-outage', 2, [0], /^Only \d+% are served/],
  ['chain', 2, [0], /Stock’s pool is still full/],
  ['chain', 2, [1], /Stock’s pool is still full/],
  ['three-states', 2, [1], /rate is 33.3%, and it takes 50%/],
  ['three-states', 5, [0], /only when all 3 probes are back/],
  ['three-states', 5, [0, 0], /so it closed/],
  ['three-states', 5, [0, 0, ...times(5, 1)], /^Done/],
  ['three-states', 6, [0], /OPEN for [\d.]+ s more/],
  ['three-states', 6, [2, 2], /takes a call/],
  ['ring-buffer', 4, times(4, 0), /still in the ring: 1\./],
  ['ring-buffer', 4, times(3, 1), /it opened/],
  ['ring-buffer', 4, [...times(3, 1), ...times(8, 0)], /^Done/],
  ['sliding-window', 5, [0], /holds 1 of the 3 failures.* at 6 s/],
  ['sliding-window', 5, times(3, 0), /opened too/],
  ['streaks', 4, [0], /never gets past two/],
  ['streaks', 4, [1], /the hiccup opens it/],
  ['streaks', 4, [2], /never forgets/],
  ['adaptive', 5, [1.5], /K is too small/],
  ['adaptive', 5, [1.6], /^Done/],
  ['adaptive', 5, [2.1], /the chance is only 4\d%/],
  ['time-buckets', 5, [8], /window of 8 s never holds 5/],
  ['time-buckets', 5, [9], /^Done/],
  ['what-counts', 2, [1], /while the service was fine/],
  ['what-counts', 2, [3], /never opens/],
  ['minimum-calls', 4, [6], /at call 6.* 50%/],
  ['minimum-calls', 4, [100], /^Done.*anything above 10 acts as 10/],
])('%s/%i answers %j', async (id, number, inputs, answer) => {
  expect(await answerTo(id, number, inputs)).toMatch(answer);
});

test.each([
  [0, 10, /rejects the rest/],
  [0, 30, /overloads it/],
  [1, 28, /too small/],
  [1, 29, /^Done/],
])('limiters: bucket %i of size %i', async (kind, size, expected) => {
  const { step, task } = await stageTask('limiters', 5);
  const [kindControl, sizeControl] = task.controls as ValueControl[];
  const solution = [
    { set: kindControl, to: kind },
    { set: sizeControl, to: size },
  ];
  const { scenario, to } = solve(step, { ...task, solution });
  const run = new Observed(scenario, to);
  expect(task.isDone(run) ? 'Done' : whyNot(task, run).en).toMatch(expected);
});

test('a try that the task did not foresee is told what its run did', async () => {
  const { step, task } = await stageTask('minimum-calls', 4);
  expect(whyNot({ ...task, misses: [] }, new Observed(step.scenario)).en).toMatch(
    /^Calls: 0 succeeded, 2 failed, 16 rejected\. The breaker first opened at 2\.\d+ s, and is now OPEN\.$/,
  );
});

test('a try with long waits accounts for every client', async () => {
  const { step, task } = await stageTask('retries', 5);
  const { scenario, to } = solve(step, { ...task, solution: [{ set: task.controls[0], to: 5 }] });
  expect(whyNot(task, new Observed(scenario, to)).en).toMatch(
    /13 got through, 0 ran out of attempts, and 47 are still waiting/,
  );
});

test('that summary names services as the picture does', async () => {
  const { step, task } = await stageTask('why', 3);
  const { en, zh } = whyNot(task, new Observed(step.scenario));
  expect(en).toMatch(/^recommendations: .* checkout: /);
  expect(zh).toMatch(/^推荐服务：.*结算服务：/);
});

test('a race says so as soon as it cannot be won', async () => {
  const { setup, task } = (await loadLesson('cas-race')).steps[1] as RaceStep;
  const answer = (schedule: number[]) => task && missOf(task, runRace(setup, schedule))?.en;
  expect(answer([0, 0, 1, 0])).toBeUndefined();
  expect(answer([0, 0, 0, 1])).toMatch(/let both read first/);
});

test.each(['instance', 'idConfig'] as const)('%s under a customizer is not YAML', async (layer) => {
  const { task } = (await loadLesson('spring-cloud')).steps[4] as LadderStep;
  const layers = ['customizer', layer, 'javaDefault'] as const;
  expect(task?.isDone(layers.slice(1))).toBe(true);
  expect(task?.isDone(layers)).toBe(false);
  expect(task && missOf(task, layers)?.en).toMatch(/has the last word/);
});

describe('kept moves', () => {
  test.each([
    [{ control: 0, value: 8 }, true],
    [{ control: 1, value: 8 }, false],
    [{ control: 0, value: 'many' }, false],
  ])('%j fits a step with one slider: %s', async (move, fits) => {
    expect(fitsStep((await stageTask('minimum-calls', 4)).step, [move])).toBe(fits);
  });
});

test('no press takes back a rejection that is on screen as the run stands still', async () => {
  const lessons = await Promise.all(LESSON_IDS.map(loadLesson));
  const steps = lessons.flatMap((lesson) => lesson.steps) as StageStep[];
  let presses = 0;
  for (const { task, scenario: first, to, title } of steps) {
    const buttons = task?.controls?.filter((control) => control.kind === 'button') ?? [];
    for (const pair of buttons.flatMap((one) => buttons.map((other) => [one, other]))) {
      let [scenario, at] = [first, to];
      for (const button of pair) {
        const rejected = (run) => simulate(run, at).totals[0].rejected;
        const pressed = withPress(scenario, button, at);
        expect.soft(rejected(pressed), title.en).toBeGreaterThanOrEqual(rejected(scenario));
        [scenario, at] = [pressed, at + button.playMs];
        presses += 1;
      }
    }
  }
  expect(presses).toBeGreaterThan(50);
});
