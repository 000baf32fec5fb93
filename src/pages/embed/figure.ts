/** A figure is some pictures of a run or a lesson step, and at most one control. */
import type { StageTask, Step } from '../../course/lessons/lesson';
import type { Params } from '../../player/address';
import { breakerIndexOf, laneScenario } from '../../scenario/edits';
import type { Scenario } from '../../scenario/scenario';
import { FigureError } from './figure-error';

/** In the order in which they are drawn. `diagram` is the one picture of a step that has no run. */
export const PICTURES = [
  'flow',
  'sentence',
  'machine',
  'window',
  'gate',
  'limiter',
  'users',
  'sorting',
  'numbers',
  'timeline',
  'diagram',
] as const;
export type Picture = (typeof PICTURES)[number];

export const RUN_CONTROLS = [
  'none',
  'play',
  'timeline',
  'failure',
  'success',
  'slow',
  'service',
] as const;
export type RunControl = (typeof RUN_CONTROLS)[number];
/** One of the controls of a step's task, counting from 1. */
export type TaskControl = `task${number}`;
export type FigureControl = RunControl | TaskControl | 'diagram';

export interface Figure {
  readonly pictures: readonly Picture[];
  readonly control: FigureControl;
}

/** What a figure is made from. A step on the stage has both. */
export interface Subject {
  readonly scenario?: Scenario;
  readonly step?: Step;
  /** Narrows Share's offer to one dependency. An address may still name any picture of the run. */
  readonly offerFor?: number;
}

const OF_A_BREAKER: readonly Picture[] = ['machine', 'window', 'gate', 'sorting'];
const OF_ONE_LANE: readonly Picture[] = ['flow', 'sentence', 'sorting'];

function lanesOf(scenario: Scenario): Scenario[] {
  const lanes = scenario.lanes.map((_, lane) => laneScenario(scenario, lane));
  return lanes.length > 0 ? lanes : [scenario];
}

function hasBreaker(scenario: Scenario, focus?: number): boolean {
  return lanesOf(scenario).some((lane) =>
    focus === undefined ? lane.breakers.length > 0 : breakerIndexOf(lane, focus) >= 0,
  );
}

function hasLimiter(scenario: Scenario): boolean {
  const dependencies = lanesOf(scenario).flatMap((lane) => lane.dependencies);
  return dependencies.some(({ guards }) => guards.rateLimiter);
}

export function picturesFor({ scenario, step, offerFor }: Subject): Picture[] {
  if (!scenario) return step?.kind === 'reading' ? [] : ['diagram'];
  const lacking: Picture[] = ['diagram'];
  if (!hasBreaker(scenario, offerFor)) lacking.push(...OF_A_BREAKER);
  if (!hasLimiter(scenario)) lacking.push('limiter');
  if (scenario.lanes.length > 0) lacking.push(...OF_ONE_LANE);
  if (step?.kind !== 'stage' || !step.figures) lacking.push('numbers');
  return PICTURES.filter((picture) => !lacking.includes(picture));
}

export function controlsFor({ scenario, step }: Subject): FigureControl[] {
  if (!scenario) return ['none', 'diagram'];
  if (step?.kind !== 'stage') return [...RUN_CONTROLS];
  const ofTask = step.task?.controls.map((_, index): TaskControl => `task${index + 1}`) ?? [];
  return ['none', 'play', 'timeline', ...ofTask];
}

/** The place of a control among those of the step's task, or -1. */
export function taskIndexOf(control: FigureControl): number {
  return control.startsWith('task') ? Number(control.slice('task'.length)) - 1 : -1;
}

function usualControl({ scenario }: Subject): FigureControl {
  return scenario ? 'play' : 'diagram';
}

/** A figure has one control, so it gets the one that finishes the task. */
function decidingControl({ controls, solution }: StageTask): TaskControl {
  const last = solution[solution.length - 1];
  return `task${controls.indexOf('press' in last ? last.press : last.set) + 1}`;
}

/** What Share suggests: a step as its lesson shows it, or the heart of a run. */
export function usualFigure(subject: Subject): Figure {
  const { scenario, step } = subject;
  const offered = picturesFor(subject);
  let wanted: readonly Picture[] = ['flow', offered.includes('window') ? 'window' : 'users'];
  if (step?.kind === 'stage') wanted = step.parts;
  else if (!scenario) wanted = offered;
  else if (scenario.lanes.length > 0) wanted = ['timeline'];
  const pictures = offered.filter((picture) => wanted.includes(picture));
  const task = step?.kind === 'stage' ? step.task : undefined;
  return { pictures, control: task ? decidingControl(task) : usualControl(subject) };
}

export function parseFigure(params: Params, subject: Subject): Figure {
  const offered = picturesFor(subject);
  if (offered.length === 0) throw new FigureError((text) => text.noPicture);
  const names = (params.figure ?? '').split(',');
  const stranger = names.find((name) => !offered.includes(name as Picture));
  if (stranger !== undefined) throw new FigureError((text) => text.badPicture(stranger, offered));

  const controls = controlsFor(subject);
  const { control: name = usualControl(subject) } = params;
  const control = controls.find((each) => each === name);
  if (!control) throw new FigureError((text) => text.badControl(name, controls));
  return { pictures: offered.filter((picture) => names.includes(picture)), control };
}

export function figureParams({ pictures, control }: Figure): Params {
  return { figure: pictures.join(), control };
}
