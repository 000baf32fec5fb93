<!-- Every setting of the library is on offer, so the controls do not hint at the answer. -->
<script lang="ts">
  import { defaultsOf } from '../../../breaker/setting';
  import type { Remedy } from '../../../course/incidents/incident';
  import { incidentText } from '../../../course/incidents/text';
  import { guardText } from '../../settings/guard-text';
  import { language, tr } from '../../../i18n/language.svelte';
  import { GUARD_SETTINGS } from '../../../scenario/guard-settings';
  import Fold from '../../controls/Fold.svelte';
  import NumberControl from '../../controls/NumberControl.svelte';
  import Toggle from '../../controls/Toggle.svelte';
  import { singleClick } from '../../controls/repeat-clicks';
  import BreakerField from '../../settings/BreakerField.svelte';
  import BreakerFolds from '../../settings/BreakerFolds.svelte';
  import { layoutOf, pluginOf } from '../../../libraries/registry';

  interface Props {
    remedy: Remedy;
    start: Remedy;
    hasHosts: boolean;
    onchange: (remedy: Remedy) => void;
    onreset: () => void;
  }
  let { remedy, start, hasHosts, onchange, onreset }: Props = $props();

  const text = $derived(tr(incidentText));
  const guardWords = $derived(tr(guardText));
  const { breaker, timeout } = $derived(remedy);
  const layout = $derived(layoutOf(breaker, language.current));

  let switchedOff: Remedy['timeout'];

  function switchTimeout(isOn: boolean): void {
    const usual = switchedOff ?? start.timeout ?? defaultsOf(GUARD_SETTINGS.timeout);
    switchedOff = timeout;
    onchange({ ...remedy, timeout: isOn ? usual : undefined });
  }
</script>

{#snippet control(field: string)}
  <BreakerField
    spec={breaker}
    start={start.breaker}
    {field}
    onchange={(spec) => onchange({ ...remedy, breaker: spec })}
  />
{/snippet}

<div class="row top">
  <h2>{text.settings}</h2>
  <button class="button small quiet" onclick={singleClick(onreset)}>{text.reset}</button>
</div>
<div class="main">
  {#each layout.main as field (field)}{@render control(field)}{/each}
</div>
<BreakerFolds folds={layout.folds.filter(({ isTeaching }) => !isTeaching)} {control} />
{#if hasHosts}
  <Fold title={text.scope}>
    <Toggle
      label={guardWords.names.hostBreakers}
      checked={remedy.isPerHost === true}
      onchange={(isPerHost) => onchange({ ...remedy, isPerHost })}
    />
  </Fold>
{/if}
{#if pluginOf(breaker.library).hasTimeLimit}
  <Fold title={guardWords.names.timeout}>
    <Toggle label={text.hasTimeout} checked={timeout !== undefined} onchange={switchTimeout} />
    {#if timeout}
      <NumberControl
        label={guardWords.fields.timeout.durationMs}
        setting={GUARD_SETTINGS.timeout.durationMs}
        value={timeout.durationMs}
        onchange={(durationMs) => onchange({ ...remedy, timeout: { ...timeout, durationMs } })}
      />
    {/if}
  </Fold>
{/if}

<style>
  .top {
    justify-content: space-between;
  }

  h2 {
    font-size: 1rem;
  }

  .main {
    --segment-padding: 0.25rem;
    display: flex;
    flex-direction: column;
    gap: 0.25rem;
    padding: 0.3rem 0;
  }
</style>
