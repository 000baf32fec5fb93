<!-- One dependency's timeout, bulkhead, rate limiter and retry. -->
<script lang="ts">
  import type { Setting, Settings, ValuesOf } from '../../breaker/setting';
  import { guardText } from './guard-text';
  import { systemSettingsText } from './system-text';
  import { tr } from '../../i18n/language.svelte';
  import type { Gesture } from '../../player/player.svelte';
  import type { Fleet, GuardName, Guards } from '../../scenario/scenario';
  import { GUARD_SETTINGS } from '../../scenario/guard-settings';
  import { limiterNesting } from '../../sim/guards/timeout';
  import Toggle from '../controls/Toggle.svelte';
  import { switched, type SetAside } from './set-aside';
  import SettingField from './SettingField.svelte';

  interface Props {
    guards: Guards;
    earlier: SetAside;
    fleet?: Fleet;
    onchange: (changes: Guards, gesture?: Gesture) => void;
  }
  let { guards, earlier, fleet, onchange }: Props = $props();

  const NAMES = Object.keys(GUARD_SETTINGS) as GuardName[];

  const text = $derived(tr(systemSettingsText));
  const { names, fields: labels } = $derived(tr(guardText));
  /** A guard is offered only where it has something to act on. */
  const isUseful = $derived<Partial<Record<GuardName, boolean>>>({
    retryBudget: guards.retry !== undefined,
    hostBreakers: fleet !== undefined,
    outlierEjection: fleet?.routing === 'replicas',
  });
  const offered = $derived(NAMES.filter((name) => isUseful[name] !== false || guards[name]));
  const isThreadPool = $derived(guards.bulkhead?.kind === 'threadPool');
  const isBucket = $derived(guards.rateLimiter?.kind !== 'fixedWindow');
  /** Settings that do nothing as things stand. */
  const hidden = $derived<Partial<Record<GuardName, string>>>({
    timeout: guards.bulkhead && limiterNesting(guards.timeout) ? undefined : 'nesting',
    bulkhead: isThreadPool ? 'maxWaitMs' : 'queue',
    rateLimiter: isBucket ? 'maxWaitMs' : 'capacity',
    retry: guards.retry?.multiplier === 1 ? 'maxWaitMs' : undefined,
  });

  /** The key of a setting that the chosen kind of guard calls something else. */
  function keyOf(name: GuardName, field: string): string | undefined {
    if (name === 'bulkhead' && field === 'size' && isThreadPool) return 'maxThreadPoolSize';
    if (name === 'rateLimiter' && isBucket) return '';
    const isReadTimeout = name === 'timeout' && guards.timeout?.kind === 'readTimeout';
    return isReadTimeout && field === 'durationMs' ? 'readTimeout' : undefined;
  }

  function fieldsOf(name: GuardName): [string, Setting][] {
    const fields = Object.entries(GUARD_SETTINGS[name] as Settings);
    return fields
      .filter(([field]) => field !== hidden[name])
      .map(([field, setting]) => [field, { ...setting, key: keyOf(name, field) ?? setting.key }]);
  }
</script>

{#each offered as name (name)}
  {const config = $derived(guards[name] as ValuesOf<Settings> | undefined)}
  <Toggle
    label={names[name]}
    checked={config !== undefined}
    onchange={(isOn) => onchange(switched(name, isOn, earlier))}
  />
  {#if config}
    <div role="group" aria-label={names[name]}>
      {#each fieldsOf(name) as [field, setting] (field)}
        <SettingField
          label={(labels[name] as Record<string, string>)[field]}
          {setting}
          value={config[field]}
          choiceLabels={text.choices}
          onchange={(value, gesture) =>
            onchange({ [name]: { ...config, [field]: value } }, gesture)}
        />
      {/each}
      {#if name === 'timeout' && guards.timeout}
        <p class="note">{text.timeoutNotes[guards.timeout.kind]}</p>
      {:else if name === 'rateLimiter' && guards.rateLimiter}
        <p class="note">{text.limiterNotes[guards.rateLimiter.kind]}</p>
      {:else if name === 'outlierEjection'}
        <p class="note">{text.ejectionNote}</p>
      {:else if name === 'retryBudget'}
        <p class="note">{text.budgetNote}</p>
      {/if}
    </div>
  {/if}
{/each}

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    margin-top: -0.4rem;
    padding-left: 0.6rem;
    border-left: 2px solid var(--line);
  }
</style>
