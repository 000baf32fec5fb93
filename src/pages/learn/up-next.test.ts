import { expect, it } from 'vitest';
import { LESSON_IDS, type LessonId } from '../../course/lessons/catalog';
import { PATH_ENDS, PATH_STEPS, type PathEnd, type PathStep } from '../../course/lessons/path';
import { upNext, type Offer } from './up-next';

it.each<[string, LessonId | undefined, readonly LessonId[], number, Offer]>([
  ['a newcomer starts the path', undefined, [], 0, PATH_STEPS[0]],
  ['a half-done lesson goes on, wherever it is', 'retries', ['three-states'], 2, 'retries'],
  ['the path goes on', 'three-states', ['three-states'], 4, PATH_STEPS[4]],
  ['the course goes on', 'timeouts', ['timeouts'], 0, 'what-counts'],
  ['what was skipped comes last', LESSON_IDS.at(-1), LESSON_IDS.slice(-1), 0, 'why'],
  ['the answer follows the path’s steps', undefined, [], PATH_STEPS.length, 'answer'],
  ['a mock interview ends the path', undefined, [], PATH_STEPS.length + 1, 'mock'],
  ['the path’s end outlasts a lesson', 'why', ['why'], PATH_STEPS.length, 'answer'],
  ['the course follows the path', undefined, [], PATH_STEPS.length + 2, 'why'],
  ['the answer ends the course', 'tuning', LESSON_IDS, 0, 'answer'],
  ['there is always another interview', 'tuning', LESSON_IDS, PATH_STEPS.length + 2, 'mock'],
])('%s', (_, last, finished, stepsDone, wanted) => {
  const path = [...PATH_STEPS, ...PATH_ENDS];
  const isDone = (step: PathStep | PathEnd): boolean => path.indexOf(step) < stepsDone;
  expect(upNext(last, (id) => finished.includes(id), isDone)).toBe(wanted);
});
