<script lang="ts">
  import { displayName } from '../../i18n/names';
  import { flowText } from './text';
  import { language, tr } from '../../i18n/language.svelte';
  import { isFull, type Frame } from '../../sim/frame';
  import { phone } from '../screen';
  import PoolCells from './PoolCells.svelte';

  let { frame }: { frame: Frame } = $props();

  const text = $derived(tr(flowText));
  const { threads, dependencies, scenario } = $derived(frame);
  const isExhausted = $derived(isFull(threads));
</script>

<div class={['box', { exhausted: isExhausted, isTall: dependencies.length > 2 }]}>
  <strong>{displayName(scenario.caller.name, language.current)}</strong>
  {#if threads}
    {const describe = $derived(phone.current ? text.busy : text.threadsBusy)}
    <span class="note">{describe(threads.busy, threads.owners.length)}</span>
    <PoolCells pool={threads} most={32} />
    {#if dependencies.length > 1}
      {#each dependencies as { spec }, index (index)}
        <span class={phone.current ? 'sr-only' : 'holder'} style:color="var(--series-{index})">
          <b>{threads.owners.filter((owner) => owner === index).length}</b>
          {displayName(spec.name, language.current)}
        </span>
      {/each}
    {/if}
    {#if scenario.caller.queue > 0}<span class="note">{text.queued(threads.waiting)}</span>{/if}
  {:else}
    <span class="note">{text.caller}</span>
  {/if}
</div>

<style>
  .box {
    --cell: 13px;
    position: relative;
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 0.15rem;
    height: 100%;
    padding: 0.4rem 0.8rem;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--page);
    line-height: 1.25;
  }

  .exhausted {
    border-color: var(--failure);
    background: var(--failure-soft);
  }

  strong,
  .holder {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .holder {
    font-size: 0.86rem;
  }

  @media (--phone) {
    /* So many rows scroll, and their middle is out of view. */
    .isTall {
      justify-content: start;
    }

    .box {
      --cell: 6px;
      --cell-gap: 1.5px;
      padding: 0.2rem;
      font-size: 12px;
      text-align: center;
    }

    .note {
      font-size: 12px;
      white-space: nowrap;
    }
  }
</style>
