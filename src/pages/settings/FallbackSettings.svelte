<script lang="ts">
  import { displayName } from '../../i18n/names';
  import { systemText } from '../../viz/system-text';
  import { systemSettingsText } from './system-text';
  import { language, tr } from '../../i18n/language.svelte';
  import { withGuards } from '../../scenario/edits';
  import type { Fallback, FallbackKind, Scenario } from '../../scenario/scenario';
  import { withNewDependency } from '../../scenario/system-edits';
  import { FALLBACK_KINDS } from '../../scenario/system-settings';
  import Choice from '../controls/Choice.svelte';
  import Toggle from '../controls/Toggle.svelte';

  interface Props {
    scenario: Scenario;
    dependency: number;
    /** Whether a fallback to another dependency may bring one into being. */
    mayAdd: boolean;
    onchange: (scenario: Scenario) => void;
  }
  let { scenario, dependency, mayAdd, onchange }: Props = $props();

  const text = $derived(tr(systemSettingsText));
  const { fallback, retry } = $derived(scenario.dependencies[dependency].guards);
  const targets = $derived(
    scenario.dependencies
      .map(({ name }, value) => ({ value, label: displayName(name, language.current) }))
      .filter(({ value }) => value !== dependency),
  );
  const mayCallAnother = $derived(!scenario.chain && (mayAdd || targets.length > 0));
  const kinds = $derived([
    { value: null, label: text.noFallback },
    ...FALLBACK_KINDS.filter((kind) => kind !== 'dependency' || mayCallAnother).map((value) => ({
      value,
      label: tr(systemText).fallbacks[value],
    })),
  ]);

  function set(chosen: Fallback | undefined, base = scenario): void {
    const placed = chosen && { ...(fallback?.onBreaker && { onBreaker: true }), ...chosen };
    onchange(withGuards(base, dependency, { fallback: placed }));
  }

  function choose(kind: FallbackKind | null): void {
    if (kind !== 'dependency') set(kind ? { kind } : undefined);
    else if (targets.length > 0) set({ kind, target: targets[0].value });
    else set({ kind, target: 1 }, withNewDependency(scenario, 'off'));
  }
</script>

<Choice label={text.fallback} options={kinds} value={fallback?.kind ?? null} onchange={choose} />
{#if fallback?.kind === 'dependency'}
  <Choice
    label={text.fallbackTarget}
    options={targets}
    value={fallback.target ?? 0}
    onchange={(target) => set({ kind: 'dependency', target })}
  />
{/if}
{#if fallback}<p class="note">{text.fallbackNotes[fallback.kind]}</p>{/if}
{#if fallback && retry?.placement === 'aroundBreaker'}
  <Toggle
    label={text.fallbackOnBreaker}
    checked={fallback.onBreaker === true}
    onchange={(isOn) => set({ ...fallback, onBreaker: isOn || undefined })}
  />
{/if}
