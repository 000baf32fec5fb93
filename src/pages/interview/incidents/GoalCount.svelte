<!-- How many goals are met. It stays in view above the settings, however far down they go. -->
<script lang="ts">
  import { areAllMet, type Check } from '../../../course/incidents/judge';
  import { incidentText } from '../../../course/incidents/text';
  import { tr } from '../../../i18n/language.svelte';
  import { singleClick } from '../../controls/repeat-clicks';

  interface Props {
    checks: readonly Check[];
    /** Whether the reader's progress has this incident as solved. */
    isCounted: boolean;
    /** Whether a fix was shown, so that meeting the goals does not count. */
    isUncounted: boolean;
    oncause: () => void;
  }
  let { checks, isCounted, isUncounted, oncause }: Props = $props();

  const text = $derived(tr(incidentText));
  const allMet = $derived(areAllMet(checks));
  const status = $derived.by(() => {
    if (allMet && isCounted) return text.solved;
    if (allMet && isUncounted) return text.notCounted;
    return text.goalsMet(checks.filter(({ isMet }) => isMet).length, checks.length);
  });
</script>

<div class="card row">
  <h2>{text.goals}</h2>
  <p role="status" aria-label={text.goals} class={allMet && isCounted ? 'solved' : 'muted'}>
    {status}
  </p>
  {#if allMet && (isCounted || isUncounted)}<button
      class="button small"
      onclick={singleClick(oncause)}
    >
      {text.toCause}
    </button>{/if}
</div>

<style>
  .card {
    position: sticky;
    top: 0;
    z-index: 2;
    min-height: 2.8rem;
    padding-block: 0.2rem;
  }

  h2 {
    margin-right: auto;
    font-size: 1rem;
  }

  .solved {
    color: var(--success);
    font-weight: 700;
  }
</style>
