<!-- The calls of a drill, and once it is answered, what the breaker did with each. -->
<script lang="ts">
  import type { Drill } from '../../../analysis/drills/drill';
  import { simpleName } from '../../../breaker/exceptions';
  import type { Move } from '../../../breaker/reasons';
  import { drillText } from './text/page';
  import { wordCall } from './text/calls';
  import { seconds } from './text/figures';
  import { language, tr } from '../../../i18n/language.svelte';
  import type { SendAction } from '../../../scenario/scenario';
  import Rich from '../../../viz/Rich.svelte';
  import StateBadge from '../../../viz/StateBadge.svelte';

  let { drill, isAnswered }: { drill: Drill; isAnswered: boolean } = $props();

  const text = $derived(tr(drillText));
  const asked = $derived(drill.answer.formula ? text.byChance : text);
  const answer = $derived(drill.answer.state);
  const { durationMs, dependencies } = $derived(drill.scenario);
  const timerMoves = $derived(isAnswered ? drill.timerMoves : []);

  // Whether a call is slow or ignored is for the reader to work out, so neither is marked.
  function outcomeOf({ kind, fault }: SendAction): string {
    if (kind !== 'failure') return `{success:${text.succeeds}}`;
    return `{failure:${fault?.exception ? simpleName(fault.exception) : text.fails}}`;
  }
</script>

{#snippet change(move?: Move | null)}
  {#if move && move.from !== move.to}
    <span class="move">→ <StateBadge state={move.to} /></span>
  {/if}
{/snippet}

<div class="card stack">
  <div>
    <h2>{text.calls}</h2>
    <p class="note"><Rich text={asked.callsNote} /></p>
  </div>
  <ol class={{ answered: isAnswered }}>
    {#each drill.calls as call, index (index)}
      {const { at, latencyMs = 0 } = $derived(call.sent)}
      {const nextAt = $derived(drill.calls[index + 1]?.sent.at ?? durationMs)}
      <li class={{ 'before-gap': nextAt - at - latencyMs > 1000 }}>
        <span class="note">{index + 1}</span>
        <span class="at">{seconds(at)}</span>
        <span class="outcome">
          <Rich text={outcomeOf(call.sent)} />
          <span class={latencyMs === dependencies[0].service.latencyMs ? 'muted' : 'unusual'}>
            {text.after(seconds(latencyMs))}
          </span>
        </span>
        {#if isAnswered}
          <span class="did">
            <Rich text={wordCall(call, nextAt, language.current)} />
            {@render change(call.admission.move)}
            {@render change(call.result?.move)}
          </span>
        {/if}
      </li>
      {#each timerMoves.filter(({ t }) => t > at && t < nextAt) as move, place (place)}
        <li>
          <span class="at">{seconds(move.t)}</span>
          <span class="wide muted">{text.timer} {@render change(move)}</span>
        </li>
      {/each}
    {/each}
    <li>
      <span class="at">{seconds(durationMs)}</span>
      <span class="wide">
        {#if !isAnswered}<b>{asked.stateHere}</b>
        {:else if answer === 'SURE_PASS' || answer === 'MAY_DROP'}<b>{text.states[answer]}</b>
        {:else}<StateBadge state={answer} />{/if}
      </span>
    </li>
  </ol>
</div>

<style>
  h2 {
    font-size: 1rem;
  }

  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: 1rem 3rem minmax(0, 1fr);
    align-items: baseline;
    gap: 0 0.6rem;
    padding: 0.3rem 0;
    border-top: 1px solid var(--line);
  }

  .answered li {
    grid-template-columns: 1rem 3rem 12rem minmax(0, 1fr);
  }

  .before-gap {
    margin-bottom: 0.6rem;
    border-bottom: 1px dashed var(--line-strong);
  }

  .before-gap + li {
    border-top: 1px dashed var(--line-strong);
  }

  .at {
    grid-column: 2;
    font-variant-numeric: tabular-nums;
    font-weight: 650;
    text-align: right;
  }

  .wide {
    grid-column: 3 / -1;
  }

  .unusual {
    font-weight: 700;
  }

  .outcome > :global(*),
  .move {
    white-space: nowrap;
  }

  .did {
    font-size: 0.93rem;
  }

  @media (--phone) {
    li {
      padding: 0.15rem 0;
    }

    .answered li {
      grid-template-columns: 1rem 3rem minmax(0, 1fr);
    }

    .did {
      grid-column: 3;
    }
  }
</style>
