<!-- A list of exception classes, picked or typed. -->
<script lang="ts">
  import {
    BULKHEAD_FULL,
    CALL_NOT_PERMITTED,
    KNOWN_EXCEPTIONS,
    REQUEST_NOT_PERMITTED,
    RESOURCE_ACCESS,
    simpleName,
    TIMEOUT_EXCEPTION,
  } from '../../breaker/exceptions';
  import { systemSettingsText } from './system-text';
  import { tr } from '../../i18n/language.svelte';
  import { BUSINESS_EXCEPTION, FAULTS } from '../../scenario/faults';
  import { LIMITS } from '../../scenario/limits';
  import { isClassName } from '../../scenario/setting-schema';
  import { singleClick } from '../controls/repeat-clicks';
  import SettingKey from '../controls/SettingKey.svelte';

  interface Props {
    label: string;
    key: string;
    classes: readonly string[];
    onchange: (classes: string[]) => void;
  }
  let { label, key, classes, onchange }: Props = $props();

  const THROWN = Object.values(FAULTS).flatMap(({ exception }) => exception ?? []);
  const COMMON = [
    ...THROWN,
    RESOURCE_ACCESS,
    TIMEOUT_EXCEPTION,
    CALL_NOT_PERMITTED,
    BULKHEAD_FULL,
    REQUEST_NOT_PERMITTED,
  ];

  const text = $derived(tr(systemSettingsText));
  let typed = $state('');
  let problem = $state<'name' | 'full' | null>(null);

  function add(name: string): void {
    const short = name.trim().replace(/\.class$/, '');
    const full =
      [BUSINESS_EXCEPTION, ...KNOWN_EXCEPTIONS].find((known) => simpleName(known) === short) ??
      short;
    problem = isClassName(full) ? null : 'name';
    if (classes.length >= LIMITS.classes) problem = 'full';
    if (problem) return;
    if (name === typed) typed = '';
    select.value = '';
    if (!classes.includes(full)) onchange([...classes, full]);
  }

  let select: HTMLSelectElement;
  let isBrowsing = false;

  /** A key that moves through the closed list changes its value at each step, and picks nothing. */
  function pick(): void {
    if (!isBrowsing && select.value) add(select.value);
  }

  function onkeydown(event: KeyboardEvent): void {
    // The list that these keys open reports no change for the class that is already shown.
    if (event.key === ' ' || event.altKey) select.value = '';
    isBrowsing = event.key !== 'Enter';
    setTimeout(() => (isBrowsing = false));
    if (isBrowsing || !select.value) return;
    event.preventDefault();
    pick();
  }

  function remove(name: string): void {
    onchange(classes.filter((other) => other !== name));
    // Its button is gone, and the keyboard would be left nowhere.
    if (document.activeElement?.matches(':focus-visible')) select.focus();
  }
</script>

<div role="group" aria-label={label}>
  <p>{label}<SettingKey {key} /></p>
  {#each new Set(classes) as name (name)}
    <button
      class="button small class"
      title={name}
      aria-label={text.remove(simpleName(name))}
      onclick={singleClick(() => remove(name))}
    >
      <code>{simpleName(name)}</code><span aria-hidden="true">×</span>
    </button>
  {/each}
  <select
    aria-label={text.addClassTo(label)}
    bind:this={select}
    onchange={pick}
    onpointerdown={() => (select.value = '')}
    {onkeydown}
  >
    <option value="">{text.addClass}</option>
    {#each COMMON.filter((name) => !classes.includes(name)) as name (name)}
      <option value={name}>{simpleName(name)}</option>
    {/each}
  </select>
  <form
    onsubmit={(event) => {
      event.preventDefault();
      add(typed || select.value);
    }}
  >
    <input
      type="text"
      aria-label={text.addClassTo(key)}
      placeholder="com.example.MyException"
      spellcheck="false"
      bind:value={typed}
    />
    <button class="button small">{text.add}</button>
  </form>
  {#if problem}<p role="alert">
      {problem === 'name' ? text.notClassName : text.listFull(LIMITS.classes)}
    </p>{/if}
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
  }

  form {
    display: flex;
    gap: 0.3rem;
  }

  input {
    flex: auto;
    width: 0;
  }

  .class {
    justify-content: space-between;
    background: var(--well);
    overflow-wrap: anywhere;
  }

  [role='alert'] {
    color: var(--failure);
  }
</style>
