/** Holds every lesson against the engine. `-t ID` checks one. */
import { describe, expect, test } from 'vitest';
import { runRace } from '../../analysis/cas-race';
import { rulesOf } from '../../breaker/libraries';
import { LANGUAGES } from '../../i18n/text';
import { parseScenario } from '../../scenario/parse';
import { LESSON_IDS, loadLesson } from './catalog';
import { chosenOption, guardValueOf } from './controls';
import { fill, PLACEHOLDER } from './facts';
import { findingsOf } from './findings';
import type { Facts, Lesson, RaceStep, StageStep, StageTask, Step, Task, Text } from './lesson';
import { Observed } from './observed';
import { solve } from './solve';

const NAMES = ['Resilience4j', 'resilience4j', 'O(1)', '4xx', '5xx', 'P99'];
const SPELLED_NUMBER =
  /\b(four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|fifty|hundred|fifth|sixth|tenth)\b/i;
const LONGEST_PLAY_MS = 16_000;

function textsIn(value: unknown): Text[] {
  if (typeof value !== 'object' || value === null) return [];
  return 'en' in value && 'zh' in value ? [value as Text] : Object.values(value).flatMap(textsIn);
}

function placeholdersOf(text: string) {
  return [...new Set(text.match(PLACEHOLDER))].sort();
}

function expectBacked(text: string, facts: Facts, lesson: Lesson) {
  const names = [...(lesson.names ?? []), ...NAMES];
  const bare = names.reduce((rest, name) => rest.replaceAll(name, ''), text);
  expect.soft(bare.replace(PLACEHOLDER, ''), 'a number that is no fact').not.toMatch(/\d/);
  expect.soft(bare.replace(PLACEHOLDER, ''), 'a spelled number').not.toMatch(SPELLED_NUMBER);
  expect.soft(placeholdersOf(fill(text, facts)), `unknown facts in: ${text}`).toEqual([]);
  expect.soft(fill(text, facts)).not.toMatch(/NaN|Infinity|undefined/);
}

function expectWorded(texts: Text[], facts: Facts, lesson: Lesson) {
  for (const text of texts) {
    LANGUAGES.forEach((language) => expectBacked(text[language], facts, lesson));
    expect.soft(placeholdersOf(text.zh), text.en).toEqual(placeholdersOf(text.en));
  }
}

function sentenceCount({ en }: Text) {
  return en.match(/[.?!][*"”]*(\s|$)/g)?.length ?? 0;
}

function expectStageTask(step: StageStep, task: StageTask) {
  const { scenario } = step;
  for (const control of task.controls) {
    if (control.kind === 'choice') expect(chosenOption(scenario, control)).not.toBe(-1);
    if (control.kind === 'guard') expect(guardValueOf(scenario, control)).toBeTypeOf('number');
    if (control.kind === 'setting') {
      const { library } = scenario.breakers[control.breaker ?? 0];
      expect(rulesOf(library).settings).toHaveProperty(control.field);
    }
  }
  for (const gesture of task.solution) {
    expect(task.controls).toContain('set' in gesture ? gesture.set : gesture.press);
  }
  expect(task.isDone(new Observed(scenario, step.to)), 'done from the start').toBe(false);
  const solved = solve(step, task);
  const seen = new Observed(parseScenario(solved.scenario), solved.to);
  expect(task.isDone(seen), 'done after "Show me"').toBe(true);
}

function expectStage(step: StageStep) {
  expect(step.from).toBeLessThanOrEqual(step.to);
  expect(step.to).toBeLessThanOrEqual(step.scenario.durationMs);
  expect((step.to - step.from) / (step.speed ?? 1)).toBeLessThanOrEqual(LONGEST_PLAY_MS);
  expect(step.laneLabels?.length ?? 0).toBe(step.scenario.lanes.length);
  if (step.highlight) expect(step.parts).toContain(step.highlight);
  if (step.afterGuess) {
    expect(step.predict, 'a guess to wait for').toBeDefined();
    expect([...step.parts, 'figures']).toEqual(expect.arrayContaining([...step.afterGuess]));
    expect(step.afterGuess, 'a picture to guess from').not.toEqual(
      expect.arrayContaining(step.parts.filter((part) => part !== 'sentence')),
    );
  }
  if (step.task) expectStageTask(step, step.task);
}

function expectPictureTask<Value, Seen>(
  { from, task }: { from: Value; task?: Task<Seen, Value> },
  see: (value: Value) => Seen,
) {
  if (!task) return;
  expect(task.isDone(see(from)), 'done from the start').toBe(false);
  expect(task.isDone(see(task.solution)), 'done after "Show me"').toBe(true);
}

function expectRace(step: RaceStep) {
  for (const schedule of [step.to, step.task?.solution ?? step.to]) {
    expect(schedule.slice(0, step.from.length)).toEqual(step.from);
  }
  expectPictureTask(step, (schedule) => runRace(step.setup, schedule));
}

function expectStep(lesson: Lesson, step: Step) {
  const { facts, verdicts, ...findings } = findingsOf(lesson, step);
  const claims = findings.claims();
  const { misses = [], ...task } = step.task ?? {};
  expectWorded(textsIn({ ...step, task }), facts, lesson);
  // A miss may name facts of the reader's try, which its own test shows filled in.
  for (const { reply, facts: tried } of misses) {
    const own = tried ? [...reply.en.matchAll(PLACEHOLDER)].map(([, name]) => [name, '']) : [];
    expectWorded([reply], { ...Object.fromEntries(own), ...facts }, lesson);
  }
  if (step.code) expectBacked(step.code, facts, lesson);
  expect.soft(sentenceCount(step.text), step.text.en).toBeGreaterThanOrEqual(2);
  expect.soft(sentenceCount(step.text), step.text.en).toBeLessThanOrEqual(4);

  const falseClaims = Object.keys(claims).filter((claim) => !claims[claim]);
  expect.soft(falseClaims, 'claims that the engine denies').toEqual([]);
  if (step.kind !== 'reading' && !step.predict && !step.task) {
    expect(Object.keys(claims), 'a step that only shows needs claims').not.toEqual([]);
  }

  if (step.predict) {
    expect(step.task, 'a prediction and a task in one step').toBeUndefined();
    expect(verdicts.filter(Boolean), `right options among ${verdicts}`).toHaveLength(1);
    const replies = new Set(step.predict.options.map(({ reply }) => reply.en));
    expect(replies.size, 'each option has its own reply').toBe(verdicts.length);
  }
  if (step.kind === 'stage') expectStage(step);
  if (step.kind === 'race') expectRace(step);
  if (step.kind === 'ladder') expectPictureTask(step, (layers) => layers);
}

describe.each(LESSON_IDS)('%s', { timeout: 30_000 }, (id) => {
  test('has four to seven steps, a prediction, a task and something to say', async () => {
    const lesson = await loadLesson(id);
    expect(lesson.steps.length).toBeGreaterThanOrEqual(4);
    expect(lesson.steps.length + 1, 'with the closing step').toBeLessThanOrEqual(7);
    expect(lesson.steps.some((step) => step.predict)).toBe(true);
    expect(lesson.steps.some((step) => step.task)).toBe(true);
    expect([2, 3]).toContain(sentenceCount(lesson.sayIt));
    expectWorded([lesson.sayIt, lesson.hook], lesson.facts?.() ?? {}, lesson);
  });

  test('says only what the engine does', async () => {
    const lesson = await loadLesson(id);
    lesson.steps.forEach((step, index) => {
      try {
        expectStep(lesson, step);
      } catch (cause) {
        throw new Error(`Step ${index + 1}, "${step.title.en}"`, { cause });
      }
    });
  });
});
