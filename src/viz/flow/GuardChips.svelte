<!-- A chip for each of a dependency's guards that is switched on. -->
<script lang="ts">
  import { BULKHEAD_FULL, REQUEST_NOT_PERMITTED } from '../../breaker/exceptions';
  import { formatClock, formatDuration, formatNumber } from '../../i18n/format';
  import { displayName } from '../../i18n/names';
  import { systemText } from '../system-text';
  import { language, tr } from '../../i18n/language.svelte';
  import { faultKey } from '../../sim/dependency-state';
  import type { Frame } from '../../sim/frame';
  import { countAbandoned } from '../../sim/guards/pool';
  import { timeoutFault } from '../../sim/guards/timeout';
  import { readLimiter } from '../limiter/reading';
  import PoolCells from './PoolCells.svelte';

  let { frame, dependency }: { frame: Frame; dependency: number } = $props();

  const text = $derived(tr(systemText));
  const words = $derived(text.guards);
  const {
    spec,
    totals,
    bulkhead: pool,
    cachedAt,
    retryTokens,
  } = $derived(frame.dependencies[dependency]);
  const { timeout, bulkhead, retry, retryBudget, fallback } = $derived(spec.guards);
  const limiter = $derived(readLimiter(frame, dependency));
  const abandoned = $derived(pool ? countAbandoned(pool.owners) : 0);

  /** Counts attempts, as the window does, and not only each call's last. */
  const perCall = $derived(totals.attempts / (totals.offered - totals.rejectedByThreads || 1));

  function seen(key: string): number {
    return frame.dependencies[dependency].faultCounts.get(key) ?? 0;
  }

  const fallbackParts = $derived.by(() => {
    if (!fallback) return [];
    const target = frame.dependencies[fallback.target ?? 0].spec.name;
    const served = words.served(totals.degraded);
    const details = {
      error: [words.told(totals.errors)],
      empty: [served],
      cache: cachedAt < 0 ? [served] : [served, words.age(formatClock(frame.t - cachedAt))],
      queue: [words.backlog(totals.backlog, totals.delivered)],
      dependency: [displayName(target, language.current), served],
      fake: [words.faked(totals.faked)],
    };
    return [words.fallback(text.fallbacks[fallback.kind]), ...details[fallback.kind]];
  });
</script>

{#if totals.repeated > 0}
  <span class="chip">{words.repeated(totals.repeated)}</span>
{/if}
{#if retry}
  <span class="chip">
    {words.retry(
      retry.maxAttempts,
      formatNumber(perCall, perCall < 0.1 ? 3 : 1),
      totals.failuresLetThrough,
    )}
  </span>
{/if}
{#if retry && retryBudget}
  <span class="chip">{words.budget(retryTokens, retryBudget.tokens, totals.retriesDenied)}</span>
{/if}
{#if limiter}
  <span class="chip">
    {words[limiter.config.kind](limiter.held, limiter.size)} · {words.refused(
      limiter.config.placement === 'entry'
        ? totals.rejectedByRateLimiter
        : seen(REQUEST_NOT_PERMITTED),
    )}
  </span>
{/if}
{#if timeout}
  <span class="chip">
    {words[timeout.kind](formatDuration(timeout.durationMs))} ·
    {words.timedOut(seen(faultKey(timeoutFault(spec))))}
  </span>
{/if}
{#if bulkhead && pool}
  <span class="chip">
    {words[bulkhead.kind](pool.busy, bulkhead.size)}
    <PoolCells {pool} most={10} round={bulkhead.kind === 'semaphore'} />
    {#if abandoned > 0}{words.abandoned(abandoned)} ·{/if}
    {#if bulkhead.kind === 'threadPool' || bulkhead.maxWaitMs > 0}{words.waiting(pool.waiting)} ·{/if}
    <span class="unbroken">{words.refused(seen(BULKHEAD_FULL))}</span>
  </span>
{/if}
{#if fallback}
  <span class={['chip fallback', { wrong: fallback.kind === 'fake' }]}>
    {fallbackParts.join(' · ')}
  </span>
{/if}

<style>
  .chip {
    padding: 0 0.5em;
    border: 1px solid var(--line-strong);
    border-radius: 6px;
    color: var(--ink);
  }

  .unbroken {
    white-space: nowrap;
  }

  .fallback {
    border-style: dashed;
  }

  .wrong {
    border-color: var(--failure);
    background: var(--failure-soft);
    color: var(--failure);
    font-weight: 650;
  }
</style>
