/** Loads the components that a step shows, so that a lesson opens without those of the others. */
import type { Lesson, Step } from '../../course/lessons/lesson';
import type { StageViews } from '../stage/views';
import type ClosingStep from './ClosingStep.svelte';
import type LaneBoard from './LaneBoard.svelte';
import type PictureStepView from './PictureStepView.svelte';
import type TaskBox from './TaskBox.svelte';
import type TaskControls from './TaskControls.svelte';

export interface StepViews extends StageViews {
  lanes?: typeof LaneBoard;
  taskBox?: typeof TaskBox;
  task?: typeof TaskControls;
  pictureStep?: typeof PictureStepView;
  closingStep?: typeof ClosingStep;
}

const LOADERS = {
  flow: () => import('../../viz/flow/Flow.svelte'),
  sentence: () => import('../../viz/Sentence.svelte'),
  machine: () => import('../stage/MachinePicture.svelte'),
  window: () => import('../../viz/WindowPicture.svelte'),
  gate: () => import('../../viz/gate/Gate.svelte'),
  timeline: () => import('../stage/TimelinePanel.svelte'),
  lanes: () => import('./LaneBoard.svelte'),
  taskBox: () => import('./TaskBox.svelte'),
  task: () => import('./TaskControls.svelte'),
  pictureStep: () => import('./PictureStepView.svelte'),
  closingStep: () => import('./ClosingStep.svelte'),
} satisfies { [Name in keyof StepViews]: () => Promise<{ default: StepViews[Name] }> };

type ViewName = keyof typeof LOADERS;

const loaded: StepViews = {};

/** With no step, it is the closing one. */
function namesOf(step: Step | undefined): ViewName[] {
  if (!step) return ['closingStep'];
  if (step.kind === 'blanks') return [];
  if (step.kind !== 'stage') return ['pictureStep'];
  const task: ViewName[] = step.task ? ['taskBox', 'task'] : [];
  if (step.showsCode) return [...task, 'machine', 'window'];
  if (step.laneLabels) {
    const drawn = step.parts.filter((part) => part === 'window' || part === 'timeline');
    return [...task, 'lanes', ...drawn];
  }
  return [...task, ...step.parts.filter((part): part is ViewName & typeof part => part in LOADERS)];
}

async function load(names: readonly ViewName[]): Promise<StepViews> {
  const entries = names.map(async (name) => [name, (await LOADERS[name]()).default]);
  return Object.assign(loaded, Object.fromEntries(await Promise.all(entries)));
}

/** Views that have loaded come at once, so that no empty frame shows between two steps. */
export function viewsOf(step: Step | undefined): StepViews | Promise<StepViews> {
  const missing = namesOf(step).filter((name) => !(name in loaded));
  return missing.length === 0 ? loaded : load(missing);
}

/** A view that fails to load is reported by the step that shows it. */
export function loadAhead({ steps }: Lesson): void {
  void Promise.allSettled([...steps, undefined].map(viewsOf));
}
