<!-- Services that call one another, each with the threads that wait for the next. -->
<script lang="ts">
  import { language, tr } from '../../i18n/language.svelte';
  import { displayName } from '../../i18n/names';
  import { callerNameOf } from '../../scenario/edits';
  import type { ServiceMode } from '../../scenario/scenario';
  import { breakerOf, isFull, type Frame, type PoolFrame } from '../../sim/frame';
  import BreakerBadge from '../BreakerBadge.svelte';
  import Chips from '../flow/Chips.svelte';
  import PoolCells from '../flow/PoolCells.svelte';
  import ServiceBox from '../flow/ServiceBox.svelte';
  import { flowText } from '../flow/text';
  import { phone } from '../screen';
  import Wire from '../Wire.svelte';
  import ChainLoad from './ChainLoad.svelte';
  import { chainText } from './text';

  interface Props {
    frame: Frame;
    liveFrame: Frame;
    focus: number;
    compact: boolean;
    onfocus: (dependency: number) => void;
    onmode?: (dependency: number, mode: ServiceMode) => void;
  }
  let { frame, liveFrame, focus, compact, onfocus, onmode }: Props = $props();

  const text = $derived(tr(chainText));
  const flow = $derived(tr(flowText));
  const names = $derived(frame.dependencies.map(({ spec }) => shown(spec.name)));
  const callerName = $derived(shown(frame.scenario.caller.name));

  function shown(name: string): string {
    return displayName(name, language.current);
  }
</script>

{#snippet threads(pool: PoolFrame | null, name: string)}
  {#if pool}
    {const describe = $derived(phone.current ? flow.busy : flow.threadsBusy)}
    <div class={['pool', { full: isFull(pool) }]} role="group" aria-label={text.threadsOf(name)}>
      <PoolCells {pool} most={24} />
      <span>{describe(pool.busy, pool.owners.length)}</span>
      {#if pool.waiting > 0}<span>{flow.queued(pool.waiting)}</span>{/if}
    </div>
  {/if}
{/snippet}

<div class="chain" role="group" aria-label={text.title}>
  <div class="member">
    <div class="caller"><strong>{callerName}</strong><span class="note">{flow.caller}</span></div>
    <div class="facts">{@render threads(frame.threads, callerName)}</div>
  </div>
  {#each frame.dependencies as dependency, index (index)}
    {const breaker = $derived(breakerOf(frame, index))}
    <div class="wire">
      {#if breaker}
        <span><BreakerBadge {breaker} /></span>
      {:else}
        <span class="note">{text.noBreaker}</span>
      {/if}
      <Wire frame={liveFrame} dependency={index} />
    </div>
    <div class="member">
      <div>
        <ServiceBox
          {dependency}
          name={names[index]}
          choice={{
            colour: `var(--series-${index})`,
            isChosen: index === focus,
            choose: () => onfocus(index),
          }}
          onmode={compact ? undefined : onmode && ((mode) => onmode(index, mode))}
        />
      </div>
      <div class="facts">
        {#if breaker}<span class="own-badge"><BreakerBadge {breaker} /></span>{/if}
        {@render threads(dependency.threads, names[index])}
        <div class="load"><ChainLoad {frame} dependency={index} /></div>
      </div>
    </div>
  {/each}
</div>
<div class="hop">
  <strong>{text.hop(shown(callerNameOf(frame.scenario, focus)), names[focus])}</strong>
  <Chips {frame} dependency={focus} oneLine={compact} />
</div>

<style>
  .chain {
    --cell: 12px;
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(7.5rem, 2fr) minmax(5.5rem, 1fr);
    /* The figures come and go, and must not move what is beneath. */
    grid-template-rows: auto minmax(5.4rem, auto);
    row-gap: 4px;
    padding: 2px;
    overflow-x: var(--sideways-overflow, auto);
    font-variant-numeric: tabular-nums;
  }

  .member {
    display: grid;
    grid-row: span 2;
    grid-template: subgrid / minmax(0, 1fr);
  }

  .caller {
    display: flex;
    flex-direction: column;
    justify-content: center;
    padding: 0 0.7rem;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--page);
  }

  strong {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .wire {
    grid-row: span 2;
    padding: 0.2rem 2px 0;
    text-align: center;
  }

  .facts {
    color: var(--muted);
    font-size: 0.86rem;
    line-height: 1.3;
  }

  .pool,
  .load {
    display: flex;
    flex-wrap: wrap;
    gap: 1px 0.5rem;
  }

  .pool > :global(.cells) {
    flex-basis: 100%;
  }

  .full {
    color: var(--failure);
    font-weight: 650;
  }

  .own-badge {
    display: none;
  }

  .hop {
    display: grid;
    grid-template-columns: fit-content(50%) minmax(0, 1fr);
    align-items: baseline;
    gap: 0.7rem;
    font-size: 0.86rem;
  }

  @media (--phone) {
    .chain {
      --cell: 7px;
      --cell-gap: 1.5px;
      grid-template-columns: minmax(3.9rem, 0.7fr);
      grid-auto-columns: 12px minmax(5.4rem, 1fr);
      grid-template-rows: auto minmax(4.6rem, auto);
    }

    .caller {
      padding: 0 2px;
      text-align: center;
    }

    .caller,
    .facts,
    .hop {
      font-size: 12px;
    }

    .wire {
      padding-inline: 0;
    }

    .wire > span {
      display: none;
    }

    .own-badge {
      display: block;
    }
  }
</style>
