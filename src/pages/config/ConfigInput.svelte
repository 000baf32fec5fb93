<!-- The box for a config, and all that is read from it. The dialog and Your config both show it. -->
<script lang="ts">
  import { onMount, tick, type Snippet } from 'svelte';
  import { ConfigError } from '../../config/problems';
  import { importText } from './import-text';
  import { formatDuration } from '../../i18n/format';
  import { tr } from '../../i18n/language.svelte';
  import type { Scenario } from '../../scenario/scenario';
  import { Debouncer } from '../../player/debouncer';
  import Lazy from '../controls/Lazy.svelte';
  import ConfigBox from './ConfigBox.svelte';
  import { draft, loadParsers } from './draft.svelte';
  import example from './example.yml?raw';
  import Refusal from './Refusal.svelte';
  import { textOfFile } from './sizes';

  interface Props {
    onopen: (scenario: Scenario) => void;
    onclose?: () => void;
    initialFiles?: readonly File[];
    /** The main button, if not to run it. It is given the way to the config with no outage. */
    next?: Snippet<[() => Scenario]>;
  }
  let { onopen, onclose = () => {}, initialFiles, next }: Props = $props();

  const TYPING_PAUSE_MS = 300;
  const text = $derived(tr(importText));

  draft.read();
  const pasted = $derived(draft.pasted);
  /** Why a file or a paste was not taken. What was read before it stays in view. */
  let notTaken = $state.raw<ConfigError | File>();
  let box: ConfigBox;
  let chooser: HTMLButtonElement;
  let picker: HTMLInputElement;
  const typing = new Debouncer(read, { restMs: TYPING_PAUSE_MS });

  function read(): void {
    typing.cancel();
    draft.read();
  }

  function readSoon(event: Event): void {
    void loadParsers();
    notTaken = undefined;
    if (draft.text === '') draft.startFile();
    const isPaste = (event as InputEvent).inputType === 'insertFromPaste';
    if (isPaste) void tick().then(read);
    else typing.afterChange();
  }

  function load(contents: string, name?: string): void {
    notTaken = undefined;
    draft.startFile(name);
    draft.text = contents;
    read();
  }

  function clear(): void {
    load('');
    box.focus();
  }

  function loadExample(): void {
    load(example);
    // The button goes away, and would take the focus with it.
    chooser.focus();
  }

  async function loadFiles([file, another]: Iterable<File>): Promise<void> {
    if (!file) return;
    try {
      if (another) throw new ConfigError({ code: 'severalFiles' });
      load(await textOfFile(file), file.name);
    } catch (error) {
      notTaken = error instanceof ConfigError ? error : file;
    }
  }

  async function loadPicked(): Promise<void> {
    await loadFiles(picker.files ?? []);
    // Lets the same file be picked again after it is edited.
    picker.value = '';
  }

  /** Text that is dragged in is left to the text box. */
  function takeFiles(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'drop') void loadFiles(event.dataTransfer.files);
  }

  onMount(() => {
    if (initialFiles) void loadFiles(initialFiles);
    else if (!next && matchMedia('(hover: hover)').matches) box.focus();
    return () => typing.cancel();
  });
</script>

<svelte:window ondragovercapture={takeFiles} ondropcapture={takeFiles} />

<ConfigBox
  bind:this={box}
  bind:value={draft.text}
  oninput={readSoon}
  onreplace={() => draft.startFile()}
  onrefuse={(error) => (notTaken = error)}
/>
{#if draft.leftOut}
  <p role="status">{text.leftOut[draft.leftOut]}</p>
{/if}
<div class="row">
  <button class="button small" bind:this={chooser} onclick={() => picker.click()}>
    {text.chooseFile}
  </button>
  <input type="file" hidden bind:this={picker} onchange={loadPicked} />
  {#if draft.text === ''}
    <button class="button small" onclick={loadExample}>
      {text.example}
    </button>
  {/if}
  {#if draft.text !== ''}
    <button class="button small" onclick={clear}>{text.clear}</button>
  {/if}
  {#if pasted.kind !== 'scenario'}<span class="note">{text.privacy}</span>{/if}
</div>

{#snippet refused(error: unknown)}
  <Lazy load={() => import('./RefusedText.svelte')}>
    {#snippet children({ default: RefusedText })}<RefusedText {error} />{/snippet}
  </Lazy>
{/snippet}

{#if notTaken instanceof File}
  <Refusal message={text.unreadable(notTaken.name)} />
{:else if notTaken}
  {@render refused(notTaken)}
{/if}
{#if draft.isReading}
  <p class="note" role="status">{text.reading}</p>
{:else if pasted.kind === 'refused'}
  {#if !notTaken}{@render refused(pasted.error)}{/if}
{:else if pasted.kind === 'scenario'}
  {const { scenario } = $derived(pasted)}
  <div class="row">
    <button class="button primary" onclick={() => onopen(scenario)}>{text.openScenario}</button>
    <p role="status">{text.scenarioFound(formatDuration(scenario.durationMs))}</p>
  </div>
{:else if pasted.kind === 'config'}
  {const { source } = $derived(pasted)}
  <Lazy load={() => import('./ImportedConfig.svelte')}>
    {#snippet children({ default: ImportedConfig })}
      <ImportedConfig {source} {onopen} {onclose} {next} />
    {/snippet}
  </Lazy>
{/if}
