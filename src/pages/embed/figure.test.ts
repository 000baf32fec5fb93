import { expect, it } from 'vitest';
import { LESSON_IDS, loadLesson } from '../../course/lessons/catalog';
import { parseAddress } from '../../player/address';
import { presetScenario } from '../../scenario/presets/presets';
import { figureParams, parseFigure, picturesFor, usualFigure, type Figure } from './figure';
import { figureHeight } from './heights';
import { loadStep, loadSubject } from './load-subject';

async function open(path: string): Promise<{ figure: Figure; height: number }> {
  const address = parseAddress(`#/${path}`);
  const subject = await loadSubject(address);
  const figure = parseFigure(address.params, subject);
  return { figure, height: figureHeight(figure, subject) };
}

it('draws each picture once and in a fixed order, with Play unless told otherwise', async () => {
  const { figure } = await open('playground?preset=outage&figure=gate,flow,gate');
  expect(figure).toEqual({ pictures: ['flow', 'gate'], control: 'play' });
});

it.each([
  ['playground?preset=outage&figure=ring', 'no picture “ring”'],
  ['playground?preset=outage&figure=', 'takes any of: flow, sentence'],
  ['playground?preset=outage&figure=flow&control=play,failure', 'no control “play,failure”'],
  ['playground?preset=outage&figure=flow&dependency=1', 'no dependency “1”'],
  ['playground?preset=nope&figure=flow', 'no preset named “nope”'],
  ['playground?figure=flow', 'needs a run or a lesson step'],
  ['interview?figure=flow', 'needs a run or a lesson step'],
  ['compare?preset=three-libraries&figure=flow', 'no picture “flow”'],
  ['learn/constructor/1?figure=flow', 'no lesson called “constructor”'],
  ['learn/why/99?figure=flow', 'no figure for step “99”'],
  ['learn/why/1?figure=flow&control=task1', 'no control “task1”'],
  ['learn/cas-race/6?figure=diagram', 'only words'],
])('says what is wrong with %s', async (path, message) => {
  await expect(open(path)).rejects.toThrow(message);
});

it.each(LESSON_IDS)('opens the figure that Share suggests for each step of %s', async (id) => {
  for (const [index, step] of (await loadLesson(id)).steps.entries()) {
    if (step.kind === 'reading') continue;
    const subject = await loadStep([id, String(index + 1)]);
    const usual = usualFigure(subject);
    expect(parseFigure(figureParams(usual), subject)).toEqual(usual);
  }
});

it('suggests the control that does the task', async () => {
  // "Trip it" offers Send success, then Send failure.
  expect(usualFigure(await loadStep(['three-states', '2'])).control).toBe('task2');
});

// Writers have pasted these heights into their pages.
it.each([
  ['playground?preset=outage&figure=window&control=none', 304],
  ['playground?preset=outage&figure=flow,window', 500],
  ['compare?preset=three-libraries&figure=timeline', 300],
])('keeps the height of %s', async (path, height) => {
  expect((await open(path)).height).toBe(height);
});

it('offers a breaker’s pictures only for a dependency that has one', () => {
  const scenario = presetScenario('cascade-protected');
  expect(picturesFor({ scenario, offerFor: 0 })).toContain('machine');
  expect(picturesFor({ scenario, offerFor: 1 })).not.toContain('machine');
});

it('still draws an address that names such a picture', async () => {
  const path = 'playground?preset=cascade-protected&dependency=1&figure=flow,window';
  expect((await open(path)).figure.pictures).toEqual(['flow', 'window']);
});
