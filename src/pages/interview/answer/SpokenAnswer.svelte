<!-- One script: its captioned run, or a rehearsal of it. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Script } from '../../../course/answer/script';
  import Captions from './Captions.svelte';
  import Pictures from './Pictures.svelte';
  import { Narration } from './narration.svelte';
  import PointList from './PointList.svelte';
  import Rehearsal from './Rehearsal.svelte';
  import type { Take } from './take';
  import Transcript from './Transcript.svelte';

  interface Props {
    script: Script;
    isRehearsing: boolean;
    take: Take;
    onleave: () => void;
  }
  let { script, isRehearsing, take = $bindable(), onleave }: Props = $props();

  const narration = new Narration(untrack(() => script));
  onDestroy(() => narration.dispose());

  function watch(point: number): void {
    onleave();
    narration.goToPoint(point);
    narration.play();
  }
</script>

{#if isRehearsing}
  <Rehearsal {narration} bind:take onwatch={watch} />
{:else}
  <PointList {narration} />
  <Captions {narration} />
  {#if narration.hasBegun}<Pictures {narration} />{/if}
  <Transcript {script} />
{/if}
