<!-- What guards one dependency: its breaker, its guards and its fallback. A lane has its own. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { settingsText } from './breaker-text';
  import { flowText } from '../../viz/flow/text';
  import { tr } from '../../i18n/language.svelte';
  import type { Gesture } from '../../player/player.svelte';
  import { breakerIndexOf, withBreaker, withGuards } from '../../scenario/edits';
  import type { Guards, Scenario } from '../../scenario/scenario';
  import Fold from '../controls/Fold.svelte';
  import Lazy from '../controls/Lazy.svelte';
  import OnDemand from './OnDemand.svelte';
  import BreakerSettings from './BreakerSettings.svelte';
  import { remembering, setAsideIn } from './set-aside';

  interface Props {
    scenario: Scenario;
    dependency: number;
    onchange: (scenario: Scenario, gesture?: Gesture) => void;
    /** Its place in a comparison. A lane is offered the teaching windows, and cannot add dependencies. */
    lane?: number;
    /** Goes beneath the breaker's main settings. */
    children?: Snippet;
  }
  let { scenario, dependency, onchange, lane, children }: Props = $props();

  const text = $derived(tr(settingsText));
  const isLane = $derived(lane !== undefined);
  const breaker = $derived(breakerIndexOf(scenario, dependency));
  const { fallback, ...guards } = $derived(scenario.dependencies[dependency].guards);
  const choiceShows = $derived(breaker < 0 || isLane || scenario.dependencies.length > 1);
  const shared = $derived({ scenario, dependency, onchange: change });
  const earlier = $derived(setAsideIn(scenario, dependency, lane));

  function change(edited: Scenario, gesture?: Gesture): void {
    onchange(remembering(scenario, edited, dependency, lane), gesture);
  }

  function changeGuards(changes: Guards, gesture?: Gesture): void {
    change(withGuards(scenario, dependency, changes), gesture);
  }
</script>

{#snippet choice()}
  <Lazy load={() => import('./BreakerChoice.svelte')}>
    {#snippet children({ default: BreakerChoice })}<BreakerChoice
        {...shared}
        earlier={earlier.breaker}
      />{/snippet}
  </Lazy>
{/snippet}

<div>
  {#if choiceShows}<div class="choice">{@render choice()}</div>{/if}
  {#if breaker >= 0}
    <BreakerSettings
      spec={scenario.breakers[breaker]}
      teaching={isLane}
      onchange={(spec, gesture) => onchange(withBreaker(scenario, breaker, spec), gesture)}
      {children}
    />
  {/if}
  <Fold title={text.folds.guards} summary={Object.keys(guards).length > 0 ? text.on : text.off}>
    {#if !choiceShows}{@render choice()}{/if}
    <OnDemand
      part="GuardSettings"
      props={{ guards, earlier, fleet: scenario.fleet, onchange: changeGuards }}
    />
  </Fold>
  <Fold
    title={text.folds.fallback}
    summary={fallback ? tr(flowText).fallbacks[fallback.kind] : text.off}
  >
    <OnDemand part="FallbackSettings" props={{ ...shared, mayAdd: !isLane && !scenario.fleet }} />
  </Fold>
</div>

<style>
  .choice {
    padding-bottom: 0.5rem;
  }
</style>
