<!-- The choices of a figure, for the lesson step that is on screen. -->
<script lang="ts">
  import { fill } from '../../course/lessons/facts';
  import { findingsOf } from '../../course/lessons/findings';
  import { tr } from '../../i18n/language.svelte';
  import { route } from '../../player/route.svelte';
  import { plainText } from '../../viz/markup';
  import { loadStep, type StepSubject } from '../embed/load-subject';
  import { settingsText } from '../settings/breaker-text';
  import { describeField } from '../settings/library-layouts';
  import { embedText } from './embed-text';
  import EmbedOptions from './EmbedOptions.svelte';

  let { path }: { path: string } = $props();

  function taskLabelsOf({ lesson, step }: StepSubject): string[] {
    if (step.kind !== 'stage' || !step.task) return [];
    const { facts } = findingsOf(lesson, step);
    return step.task.controls.map((control) => {
      if (control.kind !== 'setting') return plainText(fill(tr(control.label), facts));
      const spec = step.scenario.breakers[control.breaker ?? 0];
      return describeField(spec, control.field, tr(settingsText)).label;
    });
  }
</script>

{#await loadStep(route.segments) then subject}
  <EmbedOptions {subject} {path} params={{}} taskLabels={taskLabelsOf(subject)} />
{:catch}
  <p class="note">{tr(embedText).noPicture}</p>
{/await}
