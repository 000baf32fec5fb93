<!-- A finished sweep: its maps, and all of it as a table. -->
<script lang="ts">
  import type { Changes } from '../../analysis/sweep/changes';
  import {
    figuresOf,
    STATISTICS,
    type Sweep,
    type TrafficView,
  } from '../../analysis/sweep/figures';
  import { knobOf, withKnobs, type Knob } from '../../analysis/sweep/knobs';
  import { calmHours } from '../../analysis/sweep/plan';
  import { blipCount } from '../../analysis/sweep/runs';
  import type { Study } from '../../analysis/sweep/study';
  import { roughly } from '../../i18n/format';
  import { resultText } from './results-text';
  import { tr } from '../../i18n/language.svelte';
  import type { HeatAxis } from '../../viz/heat-map/heat';
  import Fold from '../controls/Fold.svelte';
  import { shownValue } from '../controls/number-scale';
  import Segmented from '../controls/Segmented.svelte';
  import FiguresTable, { type CellRow } from './FiguresTable.svelte';
  import { knobName } from './knob-name';
  import { knobUnit, knobValue } from './knob-value';
  import SweepMaps from './SweepMaps.svelte';
  import { tuning } from './tuning.svelte';
  import type { UrlStudy } from './url-study.svelte';

  interface Props {
    source: UrlStudy;
    swept: Study;
    sweep: Sweep;
    ontry: (changes: Changes) => void;
  }
  let { source, swept, sweep, ontry }: Props = $props();

  const VIEWS: TrafficView[] = ['worse', 'usual', 'quiet'];
  /** After no event in some span, 95% confidence allows a rate of up to this many per span. */
  const RULE_OF_THREE = 3;
  const FEWEST_BLIPS = 10;

  const text = $derived(tr(resultText));
  const { system } = $derived(source.study);
  const { xs, ys } = $derived(sweep.plan);
  const knobs = $derived(
    [swept.x, swept.y].map(({ field }) => knobOf(swept.system, field) as Knob),
  );
  const names = $derived(knobs.map((knob) => knobName(swept.system, knob)));
  const figures = $derived(figuresOf(sweep, tuning.view, tuning.statistic));
  const hours = $derived(calmHours(sweep.plan));
  const blips = $derived(blipCount(sweep.plan));

  const presentKnobs = $derived(knobs.map(({ field }) => knobOf(system, field)));
  const present = $derived(presentKnobs.map((knob) => knob?.current));
  // With another library or kind of window, the swept values mean nothing, or something else.
  const canUse = $derived(
    presentKnobs.every((knob, axis) => knob?.setting.unit === knobs[axis].setting.unit),
  );
  const onuse = $derived(canUse ? use : undefined);
  const current = $derived(
    figures.findIndex((_, cell) => valuesOf(cell).every((value, axis) => value === present[axis])),
  );
  // Moving the two swept settings only moves the mark on the maps.
  const isStale = $derived.by(() => {
    const moved = withKnobs(system, settingsOf(knobs.map((knob) => knob.current)));
    const inputs = ({ conditions, x, y }: Study): unknown => [conditions, x, y];
    return (
      JSON.stringify([moved, inputs(source.study)]) !==
      JSON.stringify([swept.system, inputs(swept)])
    );
  });

  const rows: CellRow[] = $derived(
    figures.map((each, cell) => ({
      cell,
      figures: each,
      settings: wordedValues(cell).join(', '),
      isCurrent: cell === current,
    })),
  );

  function valuesOf(cell: number): number[] {
    return [xs[cell % xs.length], ys[Math.floor(cell / xs.length)]];
  }

  function wordedValues(cell: number): string[] {
    return valuesOf(cell).map((value, axis) => knobValue(knobs[axis], value));
  }

  function nameOf(cell: number): string {
    return wordedValues(cell)
      .map((value, axis) => `${names[axis]} ${value}`)
      .join(', ');
  }

  function settingsOf([across, up]: number[]): Record<string, number> {
    return { [swept.x.field]: across, [swept.y.field]: up };
  }

  function axisOf(axis: number, values: readonly number[]): HeatAxis {
    const unit = knobUnit(knobs[axis]);
    return {
      title: names[axis] + (unit && ` (${unit})`),
      labels: values.map((value) => shownValue(knobs[axis].setting, value)),
    };
  }

  function use(cell: number): void {
    ontry(settingsOf(valuesOf(cell)));
  }
</script>

<h2 class="sr-only">{text.title}</h2>
{#if isStale}<p class="card notice" role="status">{text.stale}</p>{/if}
{#if sweep.results.some(({ halted }) => halted)}<p class="card notice">{text.halted}</p>{/if}

<div class="row tools">
  <div class="row">
    <span class="muted" aria-hidden="true">{text.traffic}</span>
    <Segmented
      label={text.traffic}
      options={VIEWS.map((value) => ({ value, label: text.views[value] }))}
      value={tuning.view}
      onchange={(view) => (tuning.view = view)}
    />
  </div>
  <Segmented
    label={text.seed}
    options={STATISTICS.map((value) => ({ value, label: text.statistics[value] }))}
    value={tuning.statistic}
    onchange={(statistic) => (tuning.statistic = statistic)}
  />
  <p class="row note key">
    <span>
      {#if current >= 0}<i></i> {text.current}{:else}{text.currentOutside}{/if}
    </span>
  </p>
</div>

<SweepMaps {sweep} {rows} {nameOf} x={axisOf(0, xs)} y={axisOf(1, ys)} />
<p class="note hint">{text.hint} {text.endlessNote}</p>

<section class="stack">
  {#if sweep.plan.conditions.blips > 0 && blips < FEWEST_BLIPS}
    <p class="card notice">{text.fewBlips(blips)}</p>
  {/if}
  {#if figures.some(({ falseTrips }) => falseTrips.count === 0)}
    <p class="note">{text.zeroNote(roughly(hours), roughly((RULE_OF_THREE * 24) / hours))}</p>
  {/if}
  <Fold title={text.everyCell}>
    <FiguresTable label={text.everyCell} heading={names.join(', ')} {rows} {onuse} />
  </Fold>
</section>

<style>
  .notice {
    padding: 0.4rem 1rem;
    border-color: var(--slow);
    background: var(--slow-soft);
  }

  .tools {
    gap: 0.4rem 1rem;
    padding: 0 0.3rem;
  }

  .key {
    flex: auto;
    justify-content: flex-end;
    gap: 1rem;
  }

  i {
    display: inline-block;
    width: 1em;
    height: 1em;
    border: 2px solid var(--ink);
    border-radius: 3px;
    vertical-align: -0.15em;
  }

  .hint {
    padding: 0 0.3rem;
  }
</style>
