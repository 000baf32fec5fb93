<!-- The traps in the focused dependency's config, at the traffic of the moment. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { tr } from '../../i18n/language.svelte';
  import { trapsIn } from '../../libraries/traps';
  import { Debouncer } from '../../player/debouncer';
  import type { Player } from '../../player/player.svelte';
  import { breakerIndexOf, withDependency } from '../../scenario/edits';
  import Fold from '../controls/Fold.svelte';
  import Lazy from '../controls/Lazy.svelte';
  import { trapText } from './text';

  interface Props {
    player: Player;
    open?: boolean;
    /** Called as a trap's run opens. */
    onshow?: () => void;
  }
  let { player, open = $bindable(false), onshow }: Props = $props();

  const REST_MS = 250;

  const text = $derived(tr(trapText));
  // The frame changes all the time. These seldom do, so the traps are seldom looked for.
  const kind = $derived(player.frame.dependencies[player.focus].traffic.kind);
  const perSecond = $derived(player.frame.dependencies[player.focus].traffic.perSecond);
  // The later hops of a chain get the traffic that its first has now.
  const firstKind = $derived(player.frame.dependencies[0].traffic.kind);
  const firstPerSecond = $derived(player.frame.dependencies[0].traffic.perSecond);
  const latest = $derived({
    scenario: player.scenario.chain
      ? withDependency(player.scenario, 0, {
          traffic: { kind: firstKind, perSecond: firstPerSecond },
        })
      : player.scenario,
    focus: player.focus,
    traffic: { kind, perSecond },
  });

  // The search may simulate, so it waits for a drag to rest.
  let rested = $state.raw(untrack(() => latest));
  const search = new Debouncer(() => (rested = latest), { restMs: REST_MS });
  $effect(() => {
    void latest;
    search.afterChange();
    return () => search.cancel();
  });

  const traps = $derived(trapsIn(rested.scenario, rested.focus, rested.traffic));
  const hasBreaker = $derived(breakerIndexOf(rested.scenario, rested.focus) >= 0);

  let fold: Fold;

  // It replaces the fold that was opened to ask for it, and the focus went with that one.
  onMount(() => {
    if (open && document.activeElement === document.body) fold.focus();
  });
</script>

<Fold bind:this={fold} title={text.title(traps.length)} bind:open>
  {#if hasBreaker && (rested.scenario.fleet || rested.scenario.chain)}
    <Lazy load={() => import('./TrapScope.svelte')}>
      {#snippet children({ default: TrapScope })}<TrapScope {...rested} />{/snippet}
    </Lazy>
  {/if}
  {#if traps.length === 0}
    <p class="note">{hasBreaker ? text.none : text.noBreaker}</p>
  {:else}
    <Lazy load={() => import('./TrapAdvice.svelte')}>
      {#snippet children({ default: TrapAdvice })}<TrapAdvice {traps} {onshow} />{/snippet}
    </Lazy>
  {/if}
</Fold>
