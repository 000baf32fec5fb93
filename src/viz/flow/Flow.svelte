<!-- Calls travelling from the caller, through each switch, to each service and back. -->
<script lang="ts">
  import { displayName } from '../../i18n/names';
  import { language } from '../../i18n/language.svelte';
  import type { Fleet, ServiceMode } from '../../scenario/scenario';
  import type { Call } from '../../sim/call';
  import type { Frame } from '../../sim/frame';
  import type { BreakerMove } from '../../sim/world';
  import CallerBox from './CallerBox.svelte';
  import Chips from './Chips.svelte';
  import ServiceBox from './ServiceBox.svelte';
  import Track from './Track.svelte';

  interface Props {
    frame: Frame;
    /** What moves on the wires. It may be a little ahead of the numbers in `frame`. */
    liveFrame: Frame;
    focus: number;
    roomy?: boolean;
    /** Has one line of chips, for the dependency in focus, and only if there is need or room. */
    compact?: boolean;
    onfocus: (dependency: number) => void;
    onfail?: (call: Call) => void;
    onmode?: (dependency: number, mode: ServiceMode, host?: number) => void;
    /** For a fleet's strips of history. */
    moves?: readonly BreakerMove[];
    onwatch?: (changes: Partial<Fleet>) => void;
    onrestart?: (instance: number) => void;
  }
  let {
    frame,
    liveFrame,
    focus,
    roomy = false,
    compact = false,
    onfocus,
    onfail,
    onmode,
    moves,
    onwatch,
    onrestart,
  }: Props = $props();

  const count = $derived(frame.dependencies.length);
  const height = $derived.by(() => {
    if (count > 1) return compact ? 44 : 56;
    if (compact) return roomy ? 96 : 68;
    return roomy ? 112 : 78;
  });
  const hasGuards = $derived(
    frame.dependencies.some(({ spec }) => Object.keys(spec.guards).length > 0),
  );
</script>

{#if frame.fleet && frame.scenario.fleet}
  {#await import('../fleet/Fleet.svelte') then { default: FleetPicture }}
    <FleetPicture
      {frame}
      {liveFrame}
      spec={frame.scenario.fleet}
      fleet={frame.fleet}
      {compact}
      {moves}
      {onwatch}
      {onrestart}
      {onmode}
    />
  {/await}
{:else if frame.scenario.chain}
  {#await import('../chain/Chain.svelte') then { default: Chain }}
    <Chain {frame} {liveFrame} {focus} {compact} {onfocus} {onmode} />
  {/await}
{:else}
  <div
    class={['flow', { compact, several: count > 1, threads: frame.threads }]}
    style:--rows={count * 2}
  >
    <div class="caller"><CallerBox {frame} /></div>
    {#each frame.dependencies as dependency, index (index)}
      {const name = $derived(displayName(dependency.spec.name, language.current))}
      {const choice = $derived({
        colour: `var(--series-${index})`,
        isChosen: index === focus,
        choose: () => onfocus(index),
      })}
      <div class="track" style:--row={index * 2 + 1}>
        <Track {frame} {liveFrame} dependency={index} {name} {height} {onfail} />
      </div>
      <div class="service" style:--row={index * 2 + 1}>
        <ServiceBox
          {dependency}
          {name}
          choice={count > 1 ? choice : undefined}
          onmode={compact && count > 1 ? undefined : onmode && ((mode) => onmode(index, mode))}
        />
      </div>
      {#if !compact}<div class="chips" style:--row={index * 2 + 2}>
          <Chips {frame} dependency={index} />
        </div>{/if}
    {/each}
  </div>
  {#if compact && (hasGuards || roomy)}
    <div class="strip"><Chips {frame} dependency={focus} oneLine /></div>
  {/if}
{/if}

<style>
  .flow {
    display: grid;
    grid-template-columns: 10.8rem minmax(0, 1fr) 11.5rem;
  }

  .caller {
    grid-area: 1 / 1 / span var(--rows);
  }

  .track {
    grid-area: var(--row) / 2;
  }

  .service {
    grid-area: var(--row) / 3 / span 2;
  }

  .several .service {
    padding-block: 2px;
  }

  .chips {
    grid-area: var(--row) / 2;
    padding: 1px 0.7rem;
  }

  @media (--phone) {
    .flow {
      grid-template-columns: var(--caller, 3.8rem) minmax(0, 1fr) var(--service, 7rem);
    }

    .threads {
      --caller: 5rem;
    }

    .several {
      --service: 8.2rem;
    }

    .track {
      align-self: center;
    }

    .service {
      grid-row-end: auto;
    }

    .chips {
      grid-column-end: span 2;
      padding: 3px 0 3px 0.4rem;
    }
  }

  /* A third dependency scrolls, so that it pushes nothing off the screen. */
  .compact.several {
    max-height: 100px;
    padding-right: 2px;
    overflow: hidden auto;
  }

  .strip {
    margin-top: -6px;
  }
</style>
