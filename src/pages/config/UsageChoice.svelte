<!-- Annotations or Spring Cloud's factory: the same file means different things to them. -->
<script lang="ts">
  import { importText } from './import-text';
  import { tr } from '../../i18n/language.svelte';
  import { LIMITS } from '../../scenario/limits';
  import Segmented from '../controls/Segmented.svelte';

  interface Props {
    usesFactory: boolean;
    id: string;
    groupName: string;
  }
  let { usesFactory = $bindable(), id = $bindable(), groupName = $bindable() }: Props = $props();

  const text = $derived(tr(importText));
</script>

{#snippet nameField(label: string, name: string, rename: (typed: string) => void)}
  <label>
    {label}
    <input
      type="text"
      maxlength={LIMITS.nameLength}
      autocapitalize="off"
      spellcheck="false"
      bind:value={() => name, rename}
    />
  </label>
{/snippet}

<div>
  <p class="title">{text.usage}</p>
  <Segmented
    label={text.usage}
    options={[
      { value: 'annotations', label: text.annotations },
      { value: 'factory', label: text.factory },
    ]}
    value={usesFactory ? 'factory' : 'annotations'}
    onchange={(value) => (usesFactory = value === 'factory')}
  />
  <p class="note">{usesFactory ? text.factoryNote : text.annotationsNote}</p>
  {#if usesFactory}
    <div class="fields">
      {@render nameField(text.id, id, (typed) => (id = typed))}
      {@render nameField(text.group, groupName, (typed) => (groupName = typed))}
    </div>
  {/if}
</div>

<style>
  .note,
  .fields {
    margin-top: 0.3rem;
  }

  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }

  input {
    width: 100%;
  }
</style>
