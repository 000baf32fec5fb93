<!-- The three heat maps, and the figures of the cell that is pointed at. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import {
    momentOf,
    type CellFigures,
    type Measure,
    type Sweep,
  } from '../../analysis/sweep/figures';
  import { runScenario } from '../../analysis/sweep/runs';
  import { MEASURES } from '../../analysis/sweep/study';
  import { resultText, wordCell, wordFigure } from './results-text';
  import { language, tr } from '../../i18n/language.svelte';
  import { navigate } from '../../player/route.svelte';
  import { runHref } from '../../player/run-link';
  import { theme } from '../../player/theme.svelte';
  import type { HeatAxis, HeatCell, Hue } from '../../viz/heat-map/heat';
  import HeatMap from '../../viz/HeatMap.svelte';
  import type { CellRow } from './FiguresTable.svelte';
  import { sweepText } from './sweep-text';
  import { tuning } from './tuning.svelte';

  interface Props {
    sweep: Sweep;
    x: HeatAxis;
    y: HeatAxis;
    rows: readonly CellRow[];
    /** A cell's two settings with their names. */
    nameOf: (cell: number) => string;
  }
  let { sweep, x, y, rows, nameOf }: Props = $props();

  const HUES: Record<Measure, Hue> = { falseTrips: 'orange', open: 'blue', recover: 'violet' };

  const text = $derived(tr(resultText));
  const names = $derived(tr(sweepText).measures);
  const active = $derived(tuning.pointed ?? rows.find(({ isCurrent }) => isCurrent)?.cell ?? 0);
  let maps: HTMLElement;

  function valueOf(figures: CellFigures, measure: Measure): number | null {
    return figures[measure]?.[tuning.statistic].value ?? null;
  }

  /** The two times share a scale, so one that hardly changes also looks that way. */
  function spanOf(measure: Measure): (number | null)[] {
    const alike: Measure[] = measure === 'falseTrips' ? [measure] : ['open', 'recover'];
    return alike.flatMap((each) => rows.map(({ figures }) => valueOf(figures, each)));
  }

  function heatCell({ cell, figures, isCurrent }: CellRow, measure: Measure): HeatCell {
    const { seeds } = sweep.plan.conditions;
    const full = wordFigure(figures, measure, language.current);
    return {
      ...wordCell(figures, measure, tuning.statistic, { seeds, language: language.current }),
      value: valueOf(figures, measure),
      label: [nameOf(cell), full.text, full.spread, isCurrent && text.current]
        .filter(Boolean)
        .join('; '),
      isCurrent,
    };
  }

  function open(cell: number, measure: Measure): void {
    const { figures } = rows[cell];
    const { run } = (figures[measure] ?? figures.open)[tuning.statistic];
    const name = measure === 'falseTrips' ? text.falseTripRun : names[measure];
    const title = `${name} · ${nameOf(cell)}`;
    tuning.pointed = cell;
    tuning.openedFrom = measure;
    const scenario = { ...runScenario(sweep.plan, run), title };
    navigate(runHref('playground', scenario, momentOf(sweep, measure, run)));
  }

  onMount(() => {
    const map = tuning.openedFrom && maps.children[MEASURES.indexOf(tuning.openedFrom)];
    map?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    tuning.openedFrom = null;
  });
</script>

<div class="maps" bind:this={maps} style:--columns={x.labels.length}>
  {#each MEASURES as measure (measure)}
    {const pointed = $derived(wordFigure(rows[active].figures, measure, language.current))}
    <div class="card">
      <HeatMap
        title={names[measure] + (measure === 'falseTrips' ? '' : text.inSeconds)}
        ends={text.ends[measure]}
        {x}
        {y}
        cells={rows.map((row) => heatCell(row, measure))}
        span={spanOf(measure)}
        hue={HUES[measure]}
        isDark={theme.isDark}
        {active}
        onpoint={(cell) => (tuning.pointed = cell)}
        onopen={(cell) => open(cell, measure)}
      />
      <p class="pointed">
        <span class="muted">{rows[active].settings} →</span>
        <b>{pointed.text}</b>
        <span class="note">{pointed.spread}&nbsp;</span>
      </p>
    </div>
  {/each}
</div>

<style>
  .maps {
    display: grid;
    grid-template-columns: repeat(
      auto-fit,
      minmax(min(100%, max(19rem, var(--columns) * 40px + 4.2rem)), 1fr)
    );
    gap: var(--gap);
  }

  .card {
    padding: 0.65rem 0.7rem 0.5rem;
  }

  .pointed {
    margin-top: 0.3rem;
    padding-top: 0.35rem;
    border-top: 1px solid var(--line);
    font-size: 0.93rem;
  }

  .note {
    display: block;
  }
</style>
