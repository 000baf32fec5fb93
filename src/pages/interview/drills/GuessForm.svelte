<!-- The state first, then the reasons that could lead to that state. -->
<script lang="ts">
  import type { Guess } from '../../../analysis/drills/answer';
  import { reasonsOnOffer, statesOnOffer, type Drill } from '../../../analysis/drills/drill';
  import { drillText } from './text/page';
  import { seconds } from './text/figures';
  import { reasonLabel } from './text/reasons';
  import { language, tr } from '../../../i18n/language.svelte';
  import Rich from '../../../viz/Rich.svelte';
  import { singleClick } from '../../controls/repeat-clicks';

  interface Props {
    drill: Drill;
    choice: Partial<Guess>;
    onchoose: (choice: Partial<Guess>) => void;
    oncheck: (guess: Guess) => void;
    onskip: () => void;
  }
  let { drill, choice, onchoose, oncheck, onskip }: Props = $props();

  const text = $derived(tr(drillText));
  const asked = $derived(drill.answer.formula ? text.byChance : text);
  const { state: chosen, reason } = $derived(choice);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (chosen && reason) oncheck({ state: chosen, reason });
  }
</script>

{#snippet option(name: keyof Guess, picked: Partial<Guess>, label: string)}
  {const checked = $derived(choice[name] === picked[name])}
  <label class={{ chosen: checked }}>
    <input type="radio" {name} value={picked[name]} {checked} onchange={() => onchoose(picked)} />
    <span>
      {#if name === 'state'}<Rich text={label} />{:else}{label}{/if}
    </span>
  </label>
{/snippet}

<form class="stack" onsubmit={submit}>
  <fieldset>
    <legend><h2>{asked.question(seconds(drill.scenario.durationMs))}</h2></legend>
    {#each statesOnOffer(drill) as value (value)}
      {@render option('state', { state: value }, text.states[value])}
    {/each}
  </fieldset>
  {#if chosen}
    <fieldset>
      <legend><h2>{text.why}</h2></legend>
      {#each reasonsOnOffer(drill, chosen) as value (value)}
        {@render option(
          'reason',
          { state: chosen, reason: value },
          reasonLabel(value, drill, language.current),
        )}
      {/each}
    </fieldset>
  {:else}
    <p class="note">{asked.whyNext}</p>
  {/if}
  <div class="row">
    <button class="button primary" disabled={!reason} onclick={singleClick()}>{text.check}</button>
    <button class="button quiet" type="button" onclick={singleClick(onskip)}>{text.skip}</button>
  </div>
</form>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0;
  }

  h2 {
    font-size: 1.1rem;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 2.5rem;
    margin-top: 0.35rem;
    padding: 0.3rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: 9px;
    line-height: 1.3;
    cursor: pointer;
  }

  label:hover,
  .chosen {
    border-color: var(--ink);
  }
</style>
