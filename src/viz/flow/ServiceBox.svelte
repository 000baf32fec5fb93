<script lang="ts">
  import { formatDuration, formatNumber, formatPercent } from '../../i18n/format';
  import { flowText } from './text';
  import { tr } from '../../i18n/language.svelte';
  import type { ServiceMode } from '../../scenario/scenario';
  import { isFull, type DependencyFrame } from '../../sim/frame';
  import { isServicesFault } from '../../sim/health';
  import { phone } from '../screen';

  interface Props {
    dependency: DependencyFrame;
    name: string;
    /** Given where there are several dependencies to tell apart and choose among. */
    choice?: { colour: string; isChosen: boolean; choose: () => void };
    onmode?: (mode: ServiceMode) => void;
  }
  let { dependency, name, choice, onmode }: Props = $props();

  const text = $derived(tr(flowText));
  const { condition, health, load, working, hung, threads } = $derived(dependency);
  const isBroken = $derived(health !== 'healthy');
  const isStarved = $derived(isFull(threads));
  const isSick = $derived(isBroken || isStarved || load > 1);
  const status = $derived.by(() => {
    const { errorPercent, latencyMs } = condition;
    if (!isBroken && isStarved) return text.starved;
    if (!isBroken && load > 1) return text.overloaded;
    if (health === 'hanging' || health === 'down') return text.modes[health];
    const isDeclining = !isBroken && !dependency.spec.service.faults.some(isServicesFault);
    const erring = isDeclining ? text.declining : text.failing;
    const lead = errorPercent > 0 ? erring(formatPercent(errorPercent)) : text.modes[health];
    if (phone.current && health !== 'slow') return lead;
    return `${lead} · ${formatDuration(latencyMs).replace(' ', '\u00a0')}`;
  });
</script>

<div
  class={[
    'box',
    { sick: isSick, erring: !isSick && condition.errorPercent > 0, chosen: choice?.isChosen },
  ]}
>
  {#if choice}
    <button
      class="name"
      style:color={choice.colour}
      aria-label={text.watch(name)}
      aria-pressed={choice.isChosen}
      onclick={choice.choose}
    >
      {name}
    </button>
  {:else}
    <strong class="name">{name}</strong>
  {/if}
  <span class="note status">
    <!-- A phone has room for one of the two. -->
    {#if hung === 0 || !phone.current}{status}{/if}
    {#if hung > 0}<b>{text.hung(formatNumber(hung))}</b>{/if}
  </span>
  {#if condition.capacity > 0}
    <span class="note load" style:--load="{Math.min(100, load * 100)}%">
      {text.load(working, condition.capacity)}
    </span>
  {/if}
  {#if onmode}
    <button class="button small" onclick={() => onmode(isBroken ? 'healthy' : 'down')}>
      {isBroken ? text.healService : text.breakService}
    </button>
  {/if}
</div>

<style>
  .box {
    --tone: var(--success);
    display: flex;
    flex-direction: column;
    justify-content: center;
    height: 100%;
    padding: 0 0.7rem 0.3rem;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--page);
    line-height: 1.25;
  }

  .sick {
    --tone: var(--failure);
    border-color: var(--failure);
    background: var(--failure-soft);
  }

  .erring {
    --tone: var(--muted);
  }

  b {
    color: var(--failure);
    white-space: nowrap;
  }

  .chosen {
    box-shadow: 0 0 0 2px var(--ink);
  }

  .name {
    min-height: 24px;
    padding: 0;
    overflow: hidden;
    border: 0;
    background: none;
    font-weight: 700;
    line-height: 24px;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  button.name:not([aria-pressed='true']) {
    text-decoration: underline dotted;
  }

  .status {
    color: var(--tone);
  }

  .load::after {
    display: block;
    height: 4px;
    border-radius: 2px;
    background: linear-gradient(to right, var(--tone) var(--load), var(--line) var(--load));
    content: '';
  }

  .button {
    min-height: 26px;
    margin-top: 2px;
    padding-block: 0;
  }

  @media (--phone) {
    .box {
      padding: 0 3px 2px;
      text-align: center;
    }

    .note,
    .name,
    .button {
      font-size: 12px;
    }

    .name {
      letter-spacing: -0.02em;
      text-align: center;
    }

    strong.name {
      min-height: 0;
      line-height: 17px;
    }

    /* A second line would move the whole stage. */
    .note {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    .button {
      min-height: 28px;
      padding-inline: 0.1rem;
    }
  }
</style>
