<!-- The settings that a proposal changes, by their keys. -->
<script lang="ts">
  import { settingOf } from '../../breaker/libraries';
  import type { NumberSetting } from '../../breaker/setting';
  import type { Changes, Subject } from '../../analysis/sweep/changes';
  import { tr } from '../../i18n/language.svelte';
  import { breakerIndexOf } from '../../scenario/edits';
  import { GUARD_SETTINGS } from '../../scenario/guard-settings';
  import { knobValue } from './knob-value';
  import { tuneText } from './text';

  let { subject, changes }: { subject: Subject; changes: Changes } = $props();

  const text = $derived(tr(tuneText));
  const lines = $derived.by(() => {
    const { run, dependency } = subject;
    const spec = run.breakers[breakerIndexOf(run, dependency)];
    return Object.entries(changes).map(([field, to]) => {
      if (field in spec.config) {
        const setting = settingOf(spec, field) as NumberSetting;
        return { name: setting.key || field, setting, from: (spec.config as Changes)[field], to };
      }
      const from = run.dependencies[dependency].guards.timeout?.durationMs;
      return { name: text.timeout, setting: GUARD_SETTINGS.timeout.durationMs, from, to };
    });
  });
</script>

<ul>
  {#each lines.filter(({ from, to }) => from !== to) as line, index (index)}
    <li>
      <code>{line.name}</code>
      <span>
        {line.from === undefined ? text.none : knobValue(line, line.from)} →
        <b>{knobValue(line, line.to)}</b>
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.6rem;
    overflow-wrap: anywhere;
  }
</style>
