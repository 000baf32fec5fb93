<!-- A dependency's rate limiter: what it holds now, and what it has let through lately. -->
<script lang="ts">
  import { formatCountdown, formatDuration, formatNumber } from '../../i18n/format';
  import { tr } from '../../i18n/language.svelte';
  import type { Frame } from '../../sim/frame';
  import Panel from '../Panel.svelte';
  import LimiterHistory from './LimiterHistory.svelte';
  import { readLimiter, type LimiterReading } from './reading';
  import { limiterText } from './text';
  import Vessel from './Vessel.svelte';

  interface Props {
    frame: Frame;
    dependency: number;
    /** Draws only the history, to compare with other lanes'. */
    isBare?: boolean;
  }
  let { frame, dependency, isBare = false }: Props = $props();

  const text = $derived(tr(limiterText));
  const reading = $derived(readLimiter(frame, dependency));

  function remarkOn({ config: { kind, periodMs }, held, size }: LimiterReading): string {
    if (kind === 'fixedWindow') {
      return text.nextPeriod(formatCountdown(periodMs - (frame.t % periodMs)));
    }
    if (held === 0) return text.bucket[kind].empty;
    return held === size ? text.bucket[kind].full : text.bucket[kind].partly;
  }
</script>

{#if !reading}
  <p class="muted">{text.none}</p>
{:else if isBare}
  <LimiterHistory {reading} />
{:else}
  {const { kind, limit, periodMs } = $derived(reading.config)}
  <Panel title={text.titles[kind]} note={text.rate(formatNumber(limit), formatDuration(periodMs))}>
    <div class="room">
      <div class="parts">
        <div class="contents">
          <div class="vessel"><Vessel {reading} /></div>
          <p>
            <strong>{formatNumber(reading.held)} / {formatNumber(reading.size)}</strong>
            {text.held[kind]}
            <span class="note">{remarkOn(reading)}</span>
          </p>
        </div>
        <LimiterHistory {reading} />
      </div>
    </div>
  </Panel>
{/if}

<style>
  .room {
    position: relative;
    flex: 1 1 var(--drawing-height, 13.5rem);
    min-height: 140px;
    container-type: size;
  }

  .parts {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    gap: 0 1rem;
  }

  .contents {
    display: flex;
    flex: 1 1 0;
    gap: 0.5rem;
    min-height: 0;
  }

  .vessel {
    position: relative;
    flex: 2 1 0;
  }

  .contents p {
    flex: 3 1 0;
    align-self: center;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }

  strong,
  .note {
    display: block;
  }

  strong {
    font-size: clamp(1rem, 9cqmin, 2rem);
  }

  /* Two lines are kept for the remark, so that the figure stays put as the remark changes. */
  .note {
    min-height: 2.4em;
  }

  @container (min-aspect-ratio: 2.6) and (min-width: 480px) {
    .parts {
      flex-direction: row;
    }

    .vessel {
      flex-grow: 3;
    }
  }
</style>
