<!-- The figure of a lesson step. It is made afresh for each address, so it reads its props once. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { fill } from '../../course/lessons/facts';
  import { findingsOf } from '../../course/lessons/findings';
  import type { Text } from '../../course/lessons/lesson';
  import { tr } from '../../i18n/language.svelte';
  import { plainText } from '../../viz/markup';
  import Lazy from '../controls/Lazy.svelte';
  import Figures from '../learn/Figures.svelte';
  import { StageAttempt } from '../learn/stage-attempt.svelte';
  import ClockControl from './ClockControl.svelte';
  import { taskIndexOf, type Figure } from './figure';
  import FigureHeading from './FigureHeading.svelte';
  import FigureLayout from './FigureLayout.svelte';
  import type { StepSubject } from './load-subject';

  let props: { subject: StepSubject; figure: Figure } = $props();

  const { subject, figure } = untrack(() => ({ ...props }));
  const { lesson, step } = subject;
  const { control } = figure;
  const { facts } = findingsOf(lesson, step);
  const say = (text: Text): string => fill(tr(text), facts);

  const hasClock = control === 'play' || control === 'timeline';
  const stage = step.kind === 'stage' ? step : undefined;
  const ofTask = stage?.task?.controls[taskIndexOf(control)];
  // A step that waits for the reader plays nothing itself, so its clock covers what led up to it.
  const from = stage && stage.from < stage.to ? stage.from : 0;

  const attempt = stage && new StageAttempt('figure', { ...stage, predict: undefined });
  attempt?.startOver();
  attempt?.skip();
  if (hasClock) attempt?.player.seek(from);

  const names = $derived(stage?.laneLabels?.map((label) => plainText(say(label))) ?? []);
</script>

<FigureHeading title={plainText(say(step.title))} />
<FigureLayout {figure} {subject} player={attempt?.player ?? null} {names}>
  {#snippet ownPicture(lane)}
    {#if attempt}
      <Figures figures={stage.figures ?? []} frame={attempt.player.frames[lane]} {say} />
    {:else}
      <Lazy load={() => import('./StepDiagram.svelte')}>
        {#snippet children({ default: StepDiagram })}
          <StepDiagram {step} isLive={control === 'diagram'} />
        {/snippet}
      </Lazy>
    {/if}
  {/snippet}

  {#if attempt && hasClock}
    <ClockControl {control} player={attempt.player} {from} to={stage.to} />
  {:else if attempt && ofTask}
    <Lazy load={() => import('../learn/TaskControls.svelte')}>
      {#snippet children({ default: TaskControls })}
        <TaskControls controls={[ofTask]} showsLabels {attempt} {say} />
      {/snippet}
    </Lazy>
  {/if}
</FigureLayout>
