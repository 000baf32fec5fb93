import { expect, test } from 'vitest';
import { LESSON_IDS, loadLesson } from './catalog';
import { findingsOf } from './findings';
import { optionOrder } from './option-order';

test('keeps a scale in order, one way or the other', () => {
  const orders = ['a', 'b', 'c', 'd', 'e', 'f'].map((name) =>
    optionOrder(name, [false, true, false]).join(),
  );
  expect(new Set(orders)).toEqual(new Set(['0,1,2', '2,1,0']));
});

test('no position is a good bet, over all lessons', { timeout: 30_000 }, async () => {
  const places: { among: number; right: number }[] = [];
  for (const id of LESSON_IDS) {
    const lesson = await loadLesson(id);
    lesson.steps.forEach((step, index) => {
      if (!step.predict) return;
      const { verdicts } = findingsOf(lesson, step);
      const order = optionOrder(`learn/${id}/${index + 1}`, verdicts);
      places.push({ among: order.length, right: order.indexOf(verdicts.indexOf(true)) });
    });
  }
  for (const size of [2, 3]) {
    const questions = places.filter(({ among }) => among === size);
    for (let place = 0; place < size; place += 1) {
      const share = questions.filter(({ right }) => right === place).length / questions.length;
      expect.soft(Math.abs(share - 1 / size), `${share} at ${place} of ${size}`).toBeLessThan(0.15);
    }
  }
});
