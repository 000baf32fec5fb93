<!-- The calls that reach one service each second, over all its hosts. -->
<script lang="ts">
  import { formatNumber } from '../../i18n/format';
  import { language, tr } from '../../i18n/language.svelte';
  import { displayName } from '../../i18n/names';
  import type { Frame } from '../../sim/frame';
  import type { Sample } from '../../sim/sample';
  import DashedLine from './DashedLine.svelte';
  import NoBreakerKey from './NoBreakerKey.svelte';
  import { loadSteps, stepsPath, type Step } from './steps';
  import { loadText } from './text';

  interface Props {
    frame: Frame;
    samples: readonly Sample[];
    dependency: number;
    hasBreaker: boolean;
    /** The same run with no breaker, once it has been worked out. */
    other: { frame: Frame; samples: readonly Sample[] } | null;
  }
  let { frame, samples, dependency, hasBreaker, other }: Props = $props();

  let width = $state(0);
  let height = $state(0);

  const text = $derived(tr(loadText));
  const title = $derived(
    text.title(displayName(frame.dependencies[dependency].spec.name, language.current)),
  );
  const steps = $derived(loadSteps(frame, samples, dependency));
  const otherSteps = $derived(other ? loadSteps(other.frame, other.samples, dependency) : []);
  const top = $derived(Math.max(1, peakOf(steps), peakOf(otherSteps)));
  const pxPerMs = $derived(width / frame.scenario.durationMs);
  const line = $derived(stepsPath(steps, pxPerMs, height, top));
  const now = $derived(rate(steps.at(-1)?.value));

  function peakOf(all: readonly Step[]): number {
    return Math.max(0, ...all.map(({ value }) => value));
  }

  function rate(value: number | undefined): string {
    return value === undefined ? '–' : text.rate(formatNumber(value, value < 10 ? 1 : 0));
  }
</script>

<div class="load" role="group" aria-label={title}>
  <p><strong>{title}</strong><b>{now}</b></p>
  <div class="plot" bind:clientWidth={width} bind:clientHeight={height}>
    <svg
      {width}
      {height}
      viewBox="0 0 {width} {height}"
      role="img"
      aria-label={text.describe(title, now, rate(peakOf(steps)))}
    >
      {#if line}<path d="{line}V{height}H0z" fill="var(--series-{dependency})" />{/if}
      <DashedLine path={stepsPath(otherSteps, pxPerMs, height, top)} />
    </svg>
  </div>
  {#if hasBreaker}<NoBreakerKey figure={rate(otherSteps.at(-1)?.value)} />{/if}
</div>

<style>
  .load {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
  }

  p {
    display: flex;
    gap: 0.3rem;
    margin-top: 0.2rem;
    font-size: 0.95rem;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  strong {
    flex: auto;
    width: 0;
    overflow: hidden;
    font-weight: 650;
    text-overflow: ellipsis;
  }

  .plot {
    flex: 1 0 max(18px, var(--drawing-height, 11rem) / 3);
    border-radius: 4px;
    background: var(--well);
    contain: strict;
  }

  svg {
    display: block;
  }
</style>
