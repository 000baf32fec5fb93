<!-- The minimum-calls gate, then each measure against its threshold, then the permits. -->
<script lang="ts">
  import type { Reading } from '../../breaker/reasons';
  import { gateText } from './text';
  import { formatComparison, formatRule, formatValue } from '../../i18n/readings';
  import { tr } from '../../i18n/language.svelte';
  import type { BreakerFrame, Frame } from '../../sim/frame';
  import { movesFreely } from '../motion';
  import Panel from '../Panel.svelte';
  import { isCalm } from '../results';
  import { changeOf, gatePose } from './gate-poses';
  import GateBar from './GateBar.svelte';
  import GateRow from './GateRow.svelte';
  import Permits from './Permits.svelte';

  interface Props {
    frame: Frame;
    breaker: BreakerFrame;
    showsPermits?: boolean;
  }
  let { frame, breaker, showsPermits = true }: Props = $props();

  const MOST_SEGMENTS = 20;

  const words = $derived(tr(gateText));
  const { calls, minimum } = $derived(breaker.readings[0]);
  const enough = $derived(calls >= minimum);
  /** Sentinel's one probe decides by itself, whatever its bucket says. */
  const judgesProbes = $derived(breaker.state === 'HALF_OPEN' && breaker.window?.kind === 'ring');
  const isJudging = $derived(breaker.state === 'CLOSED' || judgesProbes);

  const change = $derived(movesFreely() && isCalm(frame) ? changeOf(frame, breaker) : null);
  const pose = $derived(gatePose(breaker.readings, change));

  function shareOfScale({ measure, threshold }: Reading, value: number): number {
    return value / (measure === 'errorCount' ? Math.max(2, threshold * 2) : 100);
  }

  function answerFor(reading: Reading): string {
    if (!enough) return words.notJudged(formatValue(reading));
    return `${formatComparison(reading)} · ${reading.crossed ? words.yes : words.no}`;
  }

  function colourOfMeasure({ measure }: Reading): string {
    return measure === 'slowRate' ? 'var(--slow)' : 'var(--failure)';
  }
</script>

<Panel title={judgesProbes ? words.probingTitle : words.title} note={isJudging ? '' : words.paused}>
  <div class="room">
    <div class="rows laid-out-alone">
      <GateRow
        number={1}
        question={judgesProbes ? words.enoughProbes : words.enough}
        answer={enough
          ? `${calls} ≥ ${minimum} · ${words.yes}`
          : `${words.some(calls, minimum)} · ${words.notYet}`}
        brief={[
          judgesProbes ? words.brief.enoughProbes : words.brief.enough,
          enough ? words.yes : `${calls} / ${minimum}`,
        ]}
        colour={enough ? 'var(--success)' : 'var(--slow)'}
      >
        <div class="segments">
          {#if minimum > 0 && minimum <= MOST_SEGMENTS}
            {#each { length: minimum } as _, index (index)}
              {#if index < calls}
                <GateBar length={1} solid={pose.calls - index} />
              {:else}
                <span></span>
              {/if}
            {/each}
          {:else}
            <GateBar
              length={enough ? 1 : calls / minimum}
              solid={minimum > 0 ? pose.calls / minimum : 1}
            />
          {/if}
        </div>
      </GateRow>

      {#each breaker.readings as reading, index (index)}
        <GateRow
          number={index === 0 ? 2 : undefined}
          question={words.ask(
            index === 0 ? words.measures[reading.measure] : words.orSlow,
            formatRule(reading),
          )}
          answer={answerFor(reading)}
          brief={[
            `${words.brief.measures[reading.measure]} ${formatRule(reading)}`,
            enough ? formatValue(reading) : words.brief.notJudged,
          ]}
          colour={reading.crossed ? colourOfMeasure(reading) : undefined}
        >
          <GateBar
            length={shareOfScale(reading, reading.value)}
            solid={shareOfScale(reading, pose.values[index])}
            threshold={shareOfScale(reading, reading.threshold)}
            colour={colourOfMeasure(reading)}
            isCrossed={reading.crossed}
            isShut={!enough}
            shutter={pose.shutter}
          />
        </GateRow>
      {/each}

      {#if showsPermits}<div class="permits"><Permits {frame} {breaker} /></div>{/if}
    </div>
  </div>
</Panel>

<style>
  .room {
    position: relative;
    flex: 1 1 var(--drawing-height, 13.5rem);
    min-height: 0;
    container-type: size;
  }

  .rows {
    --bar: 0.8rem;
    display: flex;
    flex-direction: column;
    justify-content: space-evenly;
    height: 100%;
    max-height: 19rem;
    margin: auto 0;
  }

  .segments {
    display: flex;
    gap: min(3px, 1%);
  }

  .segments span {
    flex: 1;
    height: var(--bar);
    border: 1px dashed var(--muted);
    border-radius: 4px;
  }

  @container (max-height: 165px) {
    .rows {
      --bar: 9px;
    }
  }

  @container (min-height: 180px) {
    .permits {
      padding-top: 0.5rem;
      border-top: 1px solid var(--line);
    }
  }

  @container ((min-width: 400px) and (min-height: 220px)) or (min-height: 270px) {
    .rows {
      --bar: 1.1rem;
    }
  }
</style>
