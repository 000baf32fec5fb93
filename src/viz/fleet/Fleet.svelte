<!-- Each instance with its breaker and its history, and the hosts that they all call. -->
<script lang="ts">
  import { dropChanceOf } from '../../breaker/breaker';
  import { formatPercent } from '../../i18n/format';
  import { language, tr } from '../../i18n/language.svelte';
  import { breakersPerInstance, fleetBreakerIndex, shareOf } from '../../scenario/fleet';
  import type { Fleet, ServiceMode } from '../../scenario/scenario';
  import type { FleetFrame } from '../../sim/fleet-frame';
  import type { Frame } from '../../sim/frame';
  import { transitionsOf } from '../../sim/simulate';
  import type { BreakerMove } from '../../sim/world';
  import Chips from '../flow/Chips.svelte';
  import { flowText } from '../flow/text';
  import { phone } from '../screen';
  import { standingColour, standingName } from '../standing';
  import Wire from '../Wire.svelte';
  import HistoryStrip from './HistoryStrip.svelte';
  import { describeWatched, fleetText } from './text';

  interface Props {
    frame: Frame;
    liveFrame: Frame;
    spec: Fleet;
    fleet: FleetFrame;
    compact: boolean;
    /** Without these, the instances have no strips. */
    moves?: readonly BreakerMove[];
    onwatch?: (changes: Partial<Fleet>) => void;
    onrestart?: (instance: number) => void;
    onmode?: (dependency: number, mode: ServiceMode, host: number) => void;
  }
  let { frame, liveFrame, spec, fleet, compact, moves, onwatch, onrestart, onmode }: Props =
    $props();

  const text = $derived(tr(fleetText));
  const flow = $derived(tr(flowText));
  const scenario = $derived(frame.scenario);
  const instances = $derived([...Array(spec.instances).keys()]);
  const hostColumns = $derived(spec.hosts > 4 ? Math.ceil(spec.hosts / 2) : spec.hosts);
  const histories = $derived(
    moves &&
      instances.map((instance) =>
        transitionsOf(moves, fleetBreakerIndex(scenario, instance, spec.watchedHost)),
      ),
  );

  function shortened(standing: string): string {
    return phone.current && standing === 'HALF_OPEN' ? 'HALF' : standing;
  }
</script>

<div
  class={['fleet', { compact, crowded: hostColumns < spec.hosts }]}
  style:--columns={hostColumns}
>
  <div class="instances" role="group" aria-label={text.instances}>
    {#each instances as instance (instance)}
      {const breaker = $derived(fleet.breakers.at(instance))}
      {const standing = $derived(breaker ? standingName(breaker, language.current) : '')}
      <button
        aria-label="{text.instance(instance + 1)} {standing}"
        aria-pressed={instance === spec.watchedInstance}
        title={text.share(formatPercent(100 * shareOf(spec, instance), 0))}
        disabled={!onwatch}
        onclick={() => onwatch?.({ watchedInstance: instance })}
      >
        <span class="line">
          {instance + 1}
          {#if breaker}<b style:color={standingColour(breaker)}>{shortened(standing)}</b>{/if}
        </span>
        {#if breaker && histories && dropChanceOf(breaker.readings) === null}
          <HistoryStrip
            moves={histories[instance]}
            state={breaker.state}
            t={frame.t}
            durationMs={scenario.durationMs}
          />
        {/if}
      </button>
    {/each}
  </div>
  <div class="wire note">
    {#if spec.hosts > 1}{text.routing[spec.routing]}{/if}
    <Wire frame={liveFrame} dependency={0} />
  </div>
  <div class="hosts" role="group" aria-label={text.hosts}>
    {#each fleet.hosts as { health, load, received, ejectedBy }, host (host)}
      {const name = $derived(text.host(spec.routing, host + 1))}
      {const isBroken = $derived(health !== 'healthy')}
      <button
        class={{ sick: isBroken || load > 1 }}
        title={isBroken ? text.healHost(name) : text.breakHost(name)}
        disabled={!onmode}
        onclick={() => onmode?.(0, isBroken ? 'healthy' : 'down', host)}
      >
        <strong>{name}</strong>
        <b>{!isBroken && load > 1 ? flow.overloaded : flow.modes[health]}</b>
        <span class="received"><span>{text.received(received)}</span></span>
        {#if ejectedBy > 0}<span class="ejected">
            {text.ejectedBy(ejectedBy, spec.instances)}
          </span>{/if}
      </button>
    {/each}
  </div>
</div>
<div class="summary">
  <strong>{describeWatched(scenario, language.current)}</strong>
  {#if onwatch && breakersPerInstance(scenario) > 1}
    <select
      aria-label={text.watchedHost}
      bind:value={() => spec.watchedHost, (watchedHost) => onwatch({ watchedHost })}
    >
      {#each fleet.hosts.keys() as host (host)}
        <option value={host}>{text.host(spec.routing, host + 1)}</option>
      {/each}
    </select>
  {/if}
  {#if onrestart}
    <button
      class="button small"
      aria-label={text.restartInstance(spec.watchedInstance + 1)}
      title={text.restartHint}
      onclick={() => onrestart(spec.watchedInstance)}
    >
      {text.restart}
    </button>
  {/if}
  {#if frame.threads}<span>{flow.busy(frame.threads.busy, frame.threads.owners.length)}</span>{/if}
  <div class="totals">
    <span class="muted">{text.all}</span>
    <div class="chips"><Chips {frame} dependency={0} oneLine={compact} /></div>
  </div>
</div>

<style>
  .fleet {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(3rem, 9%, 7rem) min(45%, var(--columns) * 7rem);
    align-items: center;
    gap: 0.6rem;
    font-variant-numeric: tabular-nums;
  }

  .instances,
  .hosts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(var(--least, 7.5rem), 1fr));
    gap: 4px;
    max-height: var(--tallest, 10rem);
    padding: 2px;
    overflow-y: auto;
  }

  .fleet button {
    display: flex;
    flex-direction: column;
    justify-content: center;
    min-width: 0;
    min-height: 26px;
    padding: 2px 6px 4px;
    border: 1px solid var(--line-strong);
    border-radius: 7px;
    background: var(--page);
    color: var(--ink);
    font-size: max(12px, 0.86rem);
    line-height: 1.25;
    text-align: left;
  }

  .fleet button:enabled {
    cursor: pointer;
  }

  [aria-pressed='true'] {
    box-shadow: 0 0 0 2px var(--ink);
  }

  .line {
    display: flex;
    justify-content: space-between;
    gap: 2px;
    width: 100%;
  }

  .line b {
    white-space: nowrap;
  }

  /* A stacking context's painting is reused while nothing in it changes. */
  .instances,
  .hosts,
  .wire {
    isolation: isolate;
  }

  .wire {
    text-align: center;
  }

  .hosts {
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  }

  .received {
    width: 100%;
  }

  /* The count changes all the time, and must not lay out the instances again. */
  .received span {
    display: block;
    width: 100%;
    height: 1.25em;
    overflow: hidden;
    contain: strict;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .hosts b {
    color: var(--success);
    font-weight: 400;
  }

  .fleet .sick {
    border-color: var(--failure);
    background: var(--failure-soft);
  }

  .hosts .sick b {
    color: var(--failure);
  }

  .summary {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    gap: 0 0.5rem;
    font-size: max(12px, 0.86rem);
    white-space: nowrap;
  }

  .summary button {
    min-height: 24px;
    padding-block: 0;
  }

  .totals {
    display: flex;
    flex: 1 1 16rem;
    align-items: baseline;
    gap: 0.4rem;
    min-width: 0;
  }

  .chips {
    flex: 1;
    min-width: 0;
    white-space: normal;
  }

  @media (--phone) {
    .fleet {
      --least: 70px;
      --tallest: 94px;
      grid-template-columns: minmax(0, 1fr);
      gap: 2px;
    }

    .crowded .instances {
      --tallest: 70px;
    }

    .instances,
    .hosts {
      gap: 3px;
    }

    .fleet button {
      min-height: 24px;
      padding: 0 3px 2px;
    }

    .line b {
      overflow: hidden;
      text-overflow: ellipsis;
    }

    .line b,
    .ejected {
      letter-spacing: -0.05em;
    }

    .wire,
    .received {
      display: none;
    }

    .compact + .summary {
      margin-top: -6px;
    }
  }
</style>
