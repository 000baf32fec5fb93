<!-- One script: its captioned run, or a rehearsal of it. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import * as v from 'valibot';
  import type { Script } from '../../../course/answer/script';
  import { Kept } from '../../../player/kept.svelte';
  import Captions from './Captions.svelte';
  import Pictures from './Pictures.svelte';
  import { Narration } from './narration.svelte';
  import PointList from './PointList.svelte';
  import Rehearsal from './Rehearsal.svelte';
  import type { Take } from './take';
  import Transcript from './Transcript.svelte';

  interface Props {
    script: Script;
    /** Tells this script's kept line from the other's. */
    name: string;
    isRehearsing: boolean;
    take: Take;
    onleave: () => void;
  }
  let { script, name, isRehearsing, take = $bindable(), onleave }: Props = $props();

  const narration = new Narration(untrack(() => script));
  const line = new Kept(`interview/line/${untrack(() => name)}`, v.nullable(v.number()), null);
  if (line.current !== null) narration.goToLine(line.current);
  onDestroy(() => narration.dispose());

  $effect(() => {
    if (narration.hasBegun) line.current = narration.hasEnded ? null : narration.index;
  });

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
