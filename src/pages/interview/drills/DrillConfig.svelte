<script lang="ts">
  import type { Drill } from '../../../analysis/drills/drill';
  import { profileOf, rulesOf } from '../../../breaker/libraries';
  import { movesWhenAsked } from './text/reasons';
  import { drillText } from './text/page';
  import { settingsText } from '../../settings/breaker-text';
  import { tr } from '../../../i18n/language.svelte';
  import SettingKey from '../../controls/SettingKey.svelte';
  import { describeField } from '../../settings/library-layouts';
  import { settingValue } from '../../settings/setting-value';

  let { drill, takesFocus }: { drill: Drill; takesFocus: boolean } = $props();

  const text = $derived(tr(drillText));
  const words = $derived(tr(settingsText));
  const spec = $derived(drill.scenario.breakers[0]);
  const { title, version } = $derived(rulesOf(spec.library));
  const hasSnapshots = $derived(profileOf(spec).window.kind === 'snapshot');
  const note = $derived.by(() => {
    if (drill.answer.formula) return text.byChance.rule;
    if (movesWhenAsked(spec)) return text.unasked;
    return hasSnapshots ? text.snapshots : text.defaults;
  });

  function arrive(heading: HTMLElement): void {
    if (takesFocus) heading.focus({ preventScroll: true });
  }
</script>

<div class="card stack">
  <div>
    <h2 tabindex="-1" {@attach arrive}>{title} {version}</h2>
    <p class="note">{note}</p>
  </div>
  <dl>
    {#each drill.fields as field (field)}
      {const { label, setting } = $derived(describeField(spec, field, words))}
      <div>
        <dt>{label}</dt>
        <dd class="value">{settingValue(spec, field, words)}</dd>
        <dd class="key"><SettingKey key={setting.key} /></dd>
      </div>
    {/each}
  </dl>
</div>

<style>
  h2 {
    outline: none;
    font-size: 1rem;
  }

  dl,
  dd {
    margin: 0;
  }

  dl div {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.5rem;
    padding: 0.25rem 0;
    border-top: 1px solid var(--line);
  }

  .value {
    font-weight: 700;
  }

  .key {
    width: 100%;
  }

  /* The config and the calls have to share a phone's screen. */
  @media (--phone) {
    dl div {
      padding: 0.1rem 0;
    }

    .key {
      display: none;
    }
  }
</style>
