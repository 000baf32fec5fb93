<!-- What the outage throws, and where the user's own classes sit in the class tree. -->
<script lang="ts">
  import {
    isKnownException,
    KNOWN_EXCEPTIONS,
    RUNTIME_EXCEPTION,
    simpleName,
    type ExceptionParents,
    type Fault,
  } from '../../breaker/exceptions';
  import { sortFault, type BreakerSpec } from '../../breaker/libraries';
  import { possibleParents } from '../../analysis/imported-run/outage';
  import { importText } from './import-text';
  import { tr } from '../../i18n/language.svelte';
  import Rich from '../../viz/Rich.svelte';

  interface Props {
    spec: BreakerSpec;
    /** The classes that the config names. */
    listed: readonly string[];
    outage: Fault;
    onchange: (exception: string) => void;
    parents: ExceptionParents;
  }
  let { spec, listed, outage, onchange, parents = $bindable() }: Props = $props();

  const id = $props.id();
  const text = $derived(tr(importText));
  const unknown = $derived(listed.filter((name) => !isKnownException(name)));
  const sorting = $derived(sortFault(spec, outage, parents));

  function bySimpleName(names: readonly string[]): string[] {
    return [...names].sort((one, other) => simpleName(one).localeCompare(simpleName(other)));
  }

  function parentOf(name: string): string {
    return Object.hasOwn(parents, name) ? parents[name] : RUNTIME_EXCEPTION;
  }
</script>

{#snippet options(label: string, names: readonly string[])}
  {#if names.length > 0}
    <optgroup {label}>
      {#each bySimpleName(names) as name, index (index)}
        <option value={name}>{simpleName(name)}</option>
      {/each}
    </optgroup>
  {/if}
{/snippet}

{#if sorting.by === 'onlyDuration'}
  <p class="note">{text.slowOutage}</p>
{:else}
  <div class="field">
    <label class="title" for={id}>{text.outage}</label>
    <select {id} value={outage.exception} onchange={(event) => onchange(event.currentTarget.value)}>
      {@render options(text.listed, listed)}
      {@render options(
        text.common,
        KNOWN_EXCEPTIONS.filter((name) => !listed.includes(name)),
      )}
    </select>
    <p class="note" aria-live="polite"><Rich text={text.counted[sorting.counted]} /></p>
  </div>
{/if}

{#if unknown.length > 0}
  <fieldset>
    <legend class="title">{text.unknownClasses}</legend>
    {#each unknown as name, index (index)}
      <div class="field">
        <label for="{id}-{index}">{text.parentOf(simpleName(name))}</label>
        <select
          id="{id}-{index}"
          value={parentOf(name)}
          onchange={(event) => (parents = { ...parents, [name]: event.currentTarget.value })}
        >
          {@render options(text.listed, possibleParents(name, unknown, parents))}
          {@render options(text.common, KNOWN_EXCEPTIONS)}
        </select>
      </div>
    {/each}
  </fieldset>
{/if}

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
    margin-bottom: 0.3rem;
    overflow-wrap: anywhere;
  }
</style>
