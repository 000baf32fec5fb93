<!-- Each measure as it was pasted, with the phases that it became drawn over it. -->
<script lang="ts">
  import { max, min, rollup } from 'd3-array';
  import { scaleLinear } from 'd3-scale';
  import { area, curveStepAfter } from 'd3-shape';
  import type { Merged } from '../../analysis/incident/metrics/merge';
  import type { Series } from '../../analysis/incident/metrics/series';
  import type { Phase, PhaseField } from '../../analysis/incident/phases';
  import { formatDuration, formatNumber, formatPercent } from '../../i18n/format';
  import { tr } from '../../i18n/language.svelte';
  import { metricsText } from './metrics-text';
  import { shownTime } from './typed';

  let { series, merged }: { series: Series; merged: Merged } = $props();

  const WIDTH = 400;
  const HEIGHT = 36;
  const MEASURES = [
    {
      role: 'traffic',
      field: 'perSecond',
      format: (value: number) => `${formatNumber(value)} / s`,
    },
    { role: 'latency', field: 'latencyMs', format: formatDuration },
    { role: 'errors', field: 'errorPercent', format: formatPercent },
  ] as const;

  const text = $derived(tr(metricsText));
  const x = $derived(scaleLinear([0, series.durationMs], [0, WIDTH]));

  /** The highest value in each column of the picture, held to the end of the run. */
  function stepsOf(phases: readonly Phase[], field: PhaseField, divisor = 1): [number, number][] {
    const highest = rollup(
      phases,
      (column) => (max(column, (phase) => phase[field]) ?? 0) / divisor,
      ({ fromMs }) => Math.floor(x(fromMs)),
    );
    const steps = [...highest];
    return [...steps, [WIDTH, steps[steps.length - 1][1]]];
  }

  function drawingOf(field: PhaseField): { rows: string; phases: string } {
    const rows = stepsOf(series.samples, field, field === 'perSecond' ? merged.divisor : 1);
    const y = scaleLinear([0, max(rows, ([, value]) => value) || 1], [HEIGHT - 1, 2]);
    const shape = area()
      .curve(curveStepAfter)
      .y0(HEIGHT)
      .y1(([, value]) => y(value));
    return { rows: shape(rows) ?? '', phases: shape.lineY1()(stepsOf(merged.phases, field)) ?? '' };
  }

  function rangeOf(field: PhaseField, format: (value: number) => string): string {
    const values = merged.phases.map((phase) => phase[field]);
    const [low, high] = [min(values), max(values)].map((value) => format(value ?? 0));
    return low === high ? low : `${low} – ${high}`;
  }
</script>

<figure>
  {#each MEASURES as { role, field, format } (role)}
    {const drawing = $derived(drawingOf(field))}
    <p><span class="muted">{text.roles[role]}</span> <strong>{rangeOf(field, format)}</strong></p>
    <svg viewBox="0 0 {WIDTH} {HEIGHT}" preserveAspectRatio="none" aria-hidden="true">
      <path class="rows" d={drawing.rows} />
      <path class="phases" d={drawing.phases} />
    </svg>
  {/each}
  <figcaption class="note">
    <span>{shownTime(0)}</span>
    <span>{text.chart}</span>
    <span>{shownTime(series.durationMs)}</span>
  </figcaption>
</figure>

<style>
  figure {
    margin: 0;
  }

  svg {
    display: block;
    width: 100%;
    height: 36px;
    margin-bottom: 0.3rem;
  }

  .rows {
    fill: var(--line-strong);
    opacity: 0.6;
  }

  .phases {
    fill: none;
    stroke: var(--ink);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  figcaption {
    display: flex;
    justify-content: space-between;
    gap: 1rem;
    text-align: center;
  }
</style>
