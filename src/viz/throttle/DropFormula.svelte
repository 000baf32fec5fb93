<!-- The formula in words, and then with the numbers of this moment. -->
<script lang="ts">
  import type { ThrottleView } from '../../breaker/windows/view';
  import { formatNumber } from '../../i18n/format';
  import { tr } from '../../i18n/language.svelte';
  import { formatChance } from '../../i18n/readings';
  import { throttleText } from './text';

  let { view }: { view: ThrottleView } = $props();

  const words = $derived(tr(throttleText));
  const { isPlain, total, accepts, weight, spare, ratio, chance } = $derived(view.formula);
  const { failingBuckets, workingBuckets } = $derived(view.formula);
  const size = $derived(view.buckets.length);
  const less = $derived(spare > 0 ? ` − ${spare}` : '');
  const isEased = $derived(!isPlain && ratio > 0 && workingBuckets > 0);
</script>

{#snippet fraction(above: string, below: string)}
  <span class="fraction">
    <span>{above}</span><span class="sr-only">÷</span><span>{below}</span>
  </span>
{/snippet}

<div>
  <p class="muted">
    {@render fraction(`${words.requests}${less} − K × ${words.accepted}`, `${words.requests} + 1`)}
  </p>
  <p class="numbers">
    {@render fraction(`${total}${less} − ${formatNumber(weight, 2)} × ${accepts}`, `${total + 1}`)}
    {#if isEased}× {@render fraction(`${size} − ${workingBuckets}`, `${size}`)}{/if}
  </p>
  <p class="result">
    {ratio > 0 ? `= ${formatChance(chance * 100)}` : words.none}
  </p>
  {#if !isPlain}
    <p class="muted notes">
      <span>{words.weight(failingBuckets)}</span>
      <span>
        {#if view.isPassDue}
          {words.passDue}
        {:else}
          {isEased ? words.working(workingBuckets) : words.weightNote}
        {/if}
      </span>
    </p>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex: auto;
    flex-direction: column;
    justify-content: space-evenly;
    max-height: 17rem;
    font-size: clamp(12px, min(5cqw, 8cqh), 16px);
    line-height: 1.2;
    text-align: center;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.2em;
  }

  .fraction {
    position: relative;
    display: flex;
    flex-direction: column;
    white-space: nowrap;
  }

  .fraction span:first-child {
    border-bottom: 1px solid;
  }

  .numbers,
  .result {
    font-weight: 650;
  }

  .result {
    font-size: 1.1em;
  }

  .notes {
    flex-direction: column;
    font-size: max(12px, 0.85em);
  }
</style>
