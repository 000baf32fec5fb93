<!-- The rule that is asked after a failure, and then the permits. -->
<script lang="ts">
  import { tr } from '../../i18n/language.svelte';
  import { formatComparison, formatRule, formatValue } from '../../i18n/readings';
  import type { BreakerFrame, Frame } from '../../sim/frame';
  import GateBar from '../gate/GateBar.svelte';
  import GateRow from '../gate/GateRow.svelte';
  import Permits from '../gate/Permits.svelte';
  import Panel from '../Panel.svelte';
  import { gateText } from '../gate/text';
  import { streakText } from './text';

  let { frame, breaker }: { frame: Frame; breaker: BreakerFrame } = $props();

  const gate = $derived(tr(gateText));
  const words = $derived(tr(streakText));
  const [reading] = $derived(breaker.readings);
  const { measure, calls, minimum, value, threshold, crossed } = $derived(reading);
  const isProbing = $derived(breaker.state === 'HALF_OPEN');
  const enough = $derived(calls >= minimum);
  const full = $derived(measure === 'streak' ? threshold + 1 : 100);
  const answer = $derived(
    enough
      ? `${formatComparison(reading)} · ${crossed ? gate.yes : gate.no}`
      : gate.notJudged(formatValue(reading)),
  );
</script>

<Panel
  title={isProbing ? gate.probingTitle : gate.title}
  note={breaker.state === 'OPEN' ? gate.paused : ''}
>
  <div class="room">
    <div class="rows">
      {#if isProbing || measure !== 'streak'}
        <GateRow
          question={isProbing ? words.allPassed : gate.enough}
          answer={enough
            ? `${calls} ≥ ${minimum} · ${gate.yes}`
            : `${gate.some(calls, minimum)} · ${gate.notYet}`}
          brief={[
            isProbing ? words.allPassed : gate.brief.enough,
            enough ? gate.yes : `${calls} / ${minimum}`,
          ]}
          colour={enough ? 'var(--success)' : 'var(--slow)'}
        >
          {const share = $derived(enough ? 1 : calls / minimum)}
          <GateBar length={share} solid={share} />
        </GateRow>
      {/if}
      {#if !isProbing}
        <GateRow
          question={gate.ask(gate.measures[measure], formatRule(reading))}
          {answer}
          brief={[
            `${gate.brief.measures[measure]} ${formatRule(reading)}`,
            enough ? formatValue(reading) : gate.brief.notJudged,
          ]}
          colour={crossed ? 'var(--failure)' : undefined}
        >
          <GateBar
            length={value / full}
            solid={value / full}
            threshold={threshold / full}
            colour="var(--failure)"
            isShut={!enough}
          />
        </GateRow>
      {/if}
      <p class="muted">{isProbing ? words.oneReopens : words.whenAsked}</p>
      <div><Permits {frame} {breaker} /></div>
    </div>
  </div>
</Panel>

<style>
  .room {
    display: grid;
    flex: 1 1 var(--drawing-height, 13.5rem);
    align-items: center;
    min-height: 0;
    container-type: size;
  }

  .rows {
    --bar: clamp(9px, 6cqh, 0.8rem);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-evenly;
    height: min(100cqh, 19rem);
  }

  p {
    font-size: clamp(12px, min(4.5cqw, 7cqh), 14px);
    line-height: 1.2;
  }

  @supports not (width: 1cqw) {
    .rows {
      --bar: 9px;
      font-size: 12px;
    }
  }
</style>
