<!-- The breaker's states, as a diagram or as pills. -->
<script lang="ts">
  import type { BreakerFrame, Frame } from '../../sim/frame';
  import OwnPicture from '../../viz/OwnPicture.svelte';
  import { phone } from '../../viz/screen';
  import StateDiagram from '../../viz/StateDiagram.svelte';
  import StatePills from '../../viz/StatePills.svelte';

  interface Props {
    frame: Frame;
    breaker: BreakerFrame;
    asPills?: boolean;
    /** Given where the pills are the page's "Breaker state". */
    live?: 'polite' | 'off';
    hidesTrigger?: boolean;
  }
  let { frame, breaker, asPills = false, live, hidesTrigger }: Props = $props();
</script>

{#if asPills}
  <OwnPicture part="pills" {frame} {breaker} isStatus={live !== undefined}>
    <StatePills {breaker} t={frame.t} upright={!phone.current} {live} />
  </OwnPicture>
{:else}
  <OwnPicture part="machine" {frame} {breaker}>
    <StateDiagram {breaker} {hidesTrigger} t={frame.t} />
  </OwnPicture>
{/if}
