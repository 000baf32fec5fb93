<!-- What users get and what the service bears, each beside the same run with no breaker. -->
<script lang="ts">
  import { formatPercent } from '../../i18n/format';
  import { tr } from '../../i18n/language.svelte';
  import { useNoBreakerRun } from '../../player/no-breaker-run.svelte';
  import type { Player } from '../../player/player.svelte';
  import type { Frame } from '../../sim/frame';
  import type { Sample } from '../../sim/sample';
  import DashedLine from '../../viz/load/DashedLine.svelte';
  import LoadChart from '../../viz/load/LoadChart.svelte';
  import NoBreakerKey from '../../viz/load/NoBreakerKey.svelte';
  import { stepsPath } from '../../viz/load/steps';
  import { loadText } from '../../viz/load/text';
  import { columnsOf, presentOf } from '../../viz/users/columns';
  import UsersChart from '../../viz/UsersChart.svelte';
  import { readableFrame } from '../../player/readable-frame';

  let { player, samples }: { player: Player; samples: readonly Sample[] } = $props();

  /** Out of step with the rest of a busy stage, so that the two seldom share a frame. */
  const READING_MS = 430;

  let lastShown: Frame | undefined;
  const frame = $derived.by(() => {
    lastShown = readableFrame(lastShown ?? player.frame, player, READING_MS);
    return lastShown;
  });
  const noBreaker = useNoBreakerRun(() => frame);

  const other = $derived(noBreaker.current);
  const hasBreaker = $derived(frame.scenario.breakers.length > 0);
  const present = $derived(other && presentOf(other.frame, other.samples, 0));
  const served = $derived(
    (other ? columnsOf(other.frame, other.samples, 0) : []).map(({ from, to, shares }) => ({
      from,
      to,
      value: shares.succeeded,
    })),
  );
</script>

<div class="results">
  <div class="users">
    <UsersChart {frame} {samples}>
      {#snippet overlay(width, height)}
        <DashedLine path={stepsPath(served, width / frame.scenario.durationMs, height, 1)} />
      {/snippet}
    </UsersChart>
  </div>
  {#if hasBreaker}
    <NoBreakerKey
      figure={present
        ? tr(loadText).succeed(formatPercent(100 * present.shares.succeeded, 0))
        : '–'}
    />
  {/if}
  <LoadChart {frame} {samples} dependency={player.focus} {other} {hasBreaker} />
</div>

<style>
  .results {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .users {
    flex: 3 1 auto;
    min-height: 0;
  }
</style>
