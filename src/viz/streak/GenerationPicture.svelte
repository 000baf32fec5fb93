<!-- The streak, or the counts behind a ratio, and the generation that they belong to. -->
<script lang="ts">
  import type { GenerationView } from '../../breaker/windows/view';
  import { formatClock, formatDuration } from '../../i18n/format';
  import { tr } from '../../i18n/language.svelte';
  import type { BreakerFrame } from '../../sim/frame';
  import { colourOf } from '../kinds';
  import Mark from '../Mark.svelte';
  import Panel from '../Panel.svelte';
  import { brokenStreak, resultsBefore } from './history';
  import { streakText } from './text';

  let { breaker, view }: { breaker: BreakerFrame; view: GenerationView } = $props();

  const MOST_SLOTS = 12;
  const EARLIER_PX = 20;

  let width = $state(0);

  const words = $derived(tr(streakText));
  const { counts, generation, startedAt, buckets, discarded } = $derived(view);
  const isProbing = $derived(breaker.state === 'HALF_OPEN');
  const isOpen = $derived(breaker.state === 'OPEN');
  const hasStreak = $derived(isProbing || breaker.readings[0].measure === 'streak');
  const kind = $derived(isProbing ? 'success' : 'failure');
  const length = $derived(isProbing ? counts.consecutiveSuccesses : counts.consecutiveFailures);
  const { minimum, threshold } = $derived(breaker.readings[0]);
  const needed = $derived(isProbing ? minimum : threshold + 1);
  const earlier = $derived(resultsBefore(view, hasStreak ? length : 0));
  const shown = $derived(earlier.slice(-Math.max(1, Math.floor(width / EARLIER_PX))));
  const inFlight = $derived(
    counts.requests - counts.successes - counts.failures - counts.exclusions,
  );

  const title = $derived.by(() => {
    if (isProbing) return words.probes;
    return hasStreak ? words.streak : words.ratio;
  });
  const aboutEarlier = $derived.by(() => {
    if (earlier.length === 0) return words.noneBefore;
    if (earlier[earlier.length - 1].generation < generation) return words.cleared;
    const broken = hasStreak ? brokenStreak(earlier, view) : 0;
    return broken > 0 ? words.broken(broken) : words.before;
  });
  const aboutNow = $derived.by(() => {
    if (isOpen) return words.open;
    if (!hasStreak) return words.share(counts.failures, counts.requests);
    return (isProbing ? words.toClose : words.toOpen)(length, needed);
  });
  const span = $derived.by(() => {
    const { count, lengthMs } = buckets;
    if (breaker.state !== 'CLOSED' || lengthMs === Infinity) {
      return words.since(formatClock(startedAt));
    }
    return count > 1
      ? words.rolls(formatDuration(count * lengthMs))
      : words.clears(formatClock(startedAt + lengthMs));
  });
  const footnotes = $derived([
    ...(!hasStreak && inFlight > 0 ? [words.inFlight(inFlight)] : []),
    ...(discarded > 0 ? [words.discarded(discarded)] : []),
  ]);
  const label = $derived(
    `${title}: ${[aboutNow, words.generation(generation), ...footnotes].join('; ')}.`,
  );
</script>

<Panel {title}>
  <div class="room" role="img" aria-label={label} bind:clientWidth={width}>
    <div class="rows">
      <div>
        <div class="earlier">
          {#each shown as result, index (index)}
            <span class={{ old: result.generation < generation }}>
              <Mark kind={result.counted} size="18px" />
            </span>
          {/each}
        </div>
        <p>{aboutEarlier}</p>
      </div>
      <div style:color={isOpen ? 'var(--muted)' : colourOf(kind)}>
        {#if hasStreak && needed <= MOST_SLOTS}
          <div class="slots" style:--slots={needed}>
            {#each { length: needed } as _, index (index)}
              <span class={{ empty: index >= length, round: isProbing }}>
                {#if index < length}<Mark {kind} size="100%" />{/if}
              </span>
            {/each}
          </div>
        {:else if hasStreak}
          <div class="bar"><span style:width="{(100 * length) / needed}%"></span></div>
        {:else}
          <div class="bar">
            <span style:flex={counts.failures}></span>
            <span style:flex={counts.successes} style:color={colourOf('success')}></span>
            <span style:flex={counts.exclusions} style:color={colourOf('ignored')}></span>
            <span style:flex={inFlight} style:color="var(--line-strong)"></span>
          </div>
        {/if}
        <p class="now">{aboutNow}</p>
      </div>
      <p class="footer">
        <span><b>{words.generation(generation)}</b> · {span}</span>
        {#each footnotes as footnote, index (index)}<span>{footnote}</span>{/each}
      </p>
    </div>
  </div>
</Panel>

<style>
  .room {
    display: flex;
    flex: 1 1 var(--drawing-height, 13.5rem);
    align-items: center;
    min-height: 0;
    container-type: size;
  }

  .rows {
    display: flex;
    flex: auto;
    flex-direction: column;
    justify-content: space-evenly;
    min-width: 0;
    height: 100%;
    max-height: 17rem;
    font-size: clamp(12px, min(5cqw, 8cqh), 15px);
    font-variant-numeric: tabular-nums;
    line-height: 1.25;
    text-align: center;
  }

  p {
    color: var(--muted);
  }

  .earlier {
    display: flex;
    justify-content: center;
    gap: 2px;
    height: 20px;
  }

  .earlier span,
  .slots span {
    display: flex;
  }

  .old {
    opacity: 0.45;
  }

  .slots {
    --slot: min(2.8rem, 20cqh, 100cqw / var(--slots) - 3px);
    display: flex;
    justify-content: center;
    gap: 3px;
  }

  .slots span {
    width: var(--slot);
    height: var(--slot);
  }

  .empty {
    border: 1.5px dashed;
    border-radius: 22%;
    scale: 0.86;
  }

  .round {
    border-radius: 50%;
  }

  .bar {
    display: flex;
    height: min(1.4rem, 12cqh);
    overflow: hidden;
    border-radius: 5px;
    background: var(--well);
  }

  .bar span {
    background: currentcolor;
  }

  .now {
    margin-top: 2px;
    color: inherit;
    font-weight: 650;
  }

  .footer {
    display: flex;
    flex-direction: column;
    min-height: 2.5em;
  }

  b {
    color: var(--ink);
    font-weight: 600;
  }

  @supports not (width: 1cqw) {
    .rows {
      font-size: 12px;
    }

    .slots {
      --slot: min(1.4rem, 9rem / var(--slots));
    }

    .bar {
      height: 1rem;
    }
  }
</style>
