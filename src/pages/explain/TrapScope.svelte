<!-- Says which part of a fleet or a chain the traps are about, and at what traffic. -->
<script lang="ts">
  import { asSeenByBreaker, isTrafficKnown } from '../../analysis/traps/traffic';
  import { roughly } from '../../i18n/format';
  import { tr } from '../../i18n/language.svelte';
  import { bilingual } from '../../i18n/text';
  import type { Scenario, Traffic } from '../../scenario/scenario';
  import { callsPerSecond } from '../../sim/traffic';

  let { scenario, focus, traffic }: { scenario: Scenario; focus: number; traffic: Traffic } =
    $props();

  const scopeText = bilingual(
    {
      instance: (number: number, rate: string): string =>
        `Checked for the breaker shown in instance ${number}, which gets about ${rate} calls a second.`,
      skewed: 'The instances differ in traffic, so check the last and quietest too.',
      hop: (rate: string): string =>
        `Checked for this hop alone, at about ${rate} calls a second, as if no other service were slow or down.`,
      unknown:
        'Checked for this hop alone. An earlier retry or rate limiter changes its traffic, so traps that depend on traffic are left out.',
    },
    {
      instance: (number, rate) =>
        `只检查了实例 ${number} 里正在查看的熔断器，它每秒约有 ${rate} 次调用。`,
      skewed: '各实例流量不同，最后一个最闲，也要看一看。',
      hop: (rate) => `只检查了这一跳：每秒约 ${rate} 次调用，并假定其他服务不慢也不宕机。`,
      unknown: '只检查了这一跳。上游的重试或限流会改变它的流量，所以与流量有关的坑没有检查。',
    },
  );

  const text = $derived(tr(scopeText));
  const { fleet } = $derived(scenario);
  const seen = $derived(asSeenByBreaker(scenario, focus, traffic)[focus].traffic);
  const rate = $derived(roughly(callsPerSecond(seen)));
</script>

<p class="note">
  {#if fleet}
    {text.instance(fleet.watchedInstance + 1, rate)}
    {#if fleet.skew > 1 && fleet.watchedInstance < fleet.instances - 1}{text.skewed}{/if}
  {:else}
    {isTrafficKnown(scenario, focus) ? text.hop(rate) : text.unknown}
  {/if}
</p>
