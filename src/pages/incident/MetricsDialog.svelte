<!-- Takes a pasted or dropped table of metrics, and shows the phases that it would become. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { isTailLatency } from '../../analysis/incident/metrics/columns';
  import type { Phase } from '../../analysis/incident/phases';
  import { tr } from '../../i18n/language.svelte';
  import { Debouncer } from '../../player/debouncer';
  import Alert from '../controls/Alert.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import { singleClick } from '../controls/repeat-clicks';
  import ColumnChoices from './ColumnChoices.svelte';
  import MergeChart from './MergeChart.svelte';
  import { MetricsReader } from './metrics-reader.svelte';
  import { metricsText } from './metrics-text';
  import { pastedMetrics } from './pasted-metrics.svelte';

  interface Props {
    /** What a measure with no column keeps. */
    usual: Phase;
    initialFiles?: readonly File[];
    onuse: (phases: readonly Phase[], durationMs: number) => void;
    onclose: () => void;
  }
  let { usual, initialFiles, onuse, onclose }: Props = $props();

  /** A text box takes seconds to lay out much more. */
  const LONGEST_SHOWN = 100_000;
  const TYPING_PAUSE_MS = 200;
  const EXAMPLE = 'Time,Requests/s,p50 (ms),Errors (%)\n14:00,200,400,1\n14:05,200,3000,20';

  const id = $props.id();
  const text = $derived(tr(metricsText));
  const reader = new MetricsReader(() => ({
    text: pastedMetrics.text,
    choice: pastedMetrics.choice,
    usual,
  }));
  const { sample, columns = {}, series, merged, problem } = $derived(reader.reading);
  const notes = $derived.by(() => {
    if (!sample || !series || !merged) return [];
    const { filledCells, errorlessCells, skippedRows } = series;
    return [
      columns.latency && isTailLatency(sample.headings[columns.latency.index]) && text.tail,
      merged.divisor > 1 && text.divided(merged.divisor),
      filledCells > 0 && text.filled(filledCells),
      errorlessCells > 0 && text.errorless(errorlessCells),
      skippedRows > 0 && text.skipped(skippedRows),
    ].filter(Boolean);
  });

  let typed = $derived(pastedMetrics.text);
  // A phone's keyboard may paste line by line, with an event for each.
  const typing = new Debouncer(takeTyped, { restMs: TYPING_PAUSE_MS });
  let unreadable = $state('');
  /** The table from before stays in use beside this. */
  const notTaken = $derived.by(() => {
    if (unreadable) return text.unreadable(unreadable);
    return pastedMetrics.refusal && text.problem(pastedMetrics.refusal);
  });
  let area = $state<HTMLTextAreaElement>();
  let chooser: HTMLButtonElement;
  let picker: HTMLInputElement;

  async function takeFiles([file, another]: Iterable<File>): Promise<void> {
    unreadable = '';
    if (another) pastedMetrics.refusal = { code: 'severalFiles' };
    else if (file) await pastedMetrics.takeFile(file).catch(() => (unreadable = file.name));
    // Lets the same file be picked again after it is edited.
    if (picker) picker.value = '';
  }

  function takeTyped(): void {
    unreadable = '';
    pastedMetrics.take(typed);
  }

  function takePaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const pasted = event.clipboardData?.getData('text') ?? '';
    const { selectionStart, selectionEnd, value } = event.currentTarget;
    const replacesAll = selectionEnd - selectionStart === value.length;
    if (!replacesAll && pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    unreadable = '';
    pastedMetrics.start(pasted);
    if (pastedMetrics.text.length > LONGEST_SHOWN) chooser.focus();
  }

  function takeDrop(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'drop') void takeFiles(event.dataTransfer.files);
  }

  function clear(): void {
    typed = '';
    takeTyped();
    chooser.focus();
  }

  $effect(() => {
    if (!reader.isReading) pastedMetrics.storeIf(series !== undefined);
  });

  onMount(() => {
    if (initialFiles) void takeFiles(initialFiles);
    else if (matchMedia('(hover: hover)').matches) area?.focus();
    return () => {
      typing.cancel();
      pastedMetrics.refusal = undefined;
    };
  });
</script>

<svelte:window ondragovercapture={takeDrop} ondropcapture={takeDrop} />

<Dialog title={text.title} width="40rem" {onclose}>
  {#if pastedMetrics.text.length > LONGEST_SHOWN}
    <p>{text.tooLongToShow(pastedMetrics.text.trimEnd().split('\n').length)}</p>
  {:else}
    <div>
      <label for={id}>{text.paste}</label>
      <p class="note" id="{id}-shape">{text.shape}</p>
      <textarea
        {id}
        class="mono"
        rows="4"
        aria-describedby="{id}-shape"
        placeholder={EXAMPLE}
        autocomplete="off"
        spellcheck="false"
        bind:this={area}
        bind:value={typed}
        oninput={() => typing.afterChange()}
        onpaste={takePaste}></textarea>
    </div>
  {/if}
  <div class="row">
    <button class="button small" bind:this={chooser} onclick={() => picker.click()}>
      {text.chooseFile}
    </button>
    <input type="file" hidden bind:this={picker} onchange={() => takeFiles(picker.files ?? [])} />
    {#if pastedMetrics.text !== ''}
      <button class="button small" onclick={clear}>{text.clear}</button>
    {/if}
  </div>

  {#if sample}
    <ColumnChoices
      table={sample}
      {columns}
      {usual}
      isUnclear={problem?.code === 'unclearNumber'}
      onchange={(chosen) => (pastedMetrics.choice = { headings: sample.headings, columns: chosen })}
    />
  {/if}
  {#if notTaken}<Alert message={notTaken} />{/if}
  {#if reader.isReading}
    <p class="note" role="status">{text.reading}</p>
  {:else if problem}
    {#if !notTaken}<Alert message={text.problem(problem)} />{/if}
  {:else if series && merged}
    <MergeChart {series} {merged} />
    <div class="footer">
      {#each notes as note, index (index)}<p class="caution">{note}</p>{/each}
      <p role="status">{text.merged(series.samples.length, merged.phases.length)}</p>
      <button
        class="button primary"
        onclick={singleClick(() => onuse(merged.phases, series.durationMs))}
      >
        {text.use}
      </button>
    </div>
  {/if}
</Dialog>

<style>
  label {
    font-weight: 600;
  }

  textarea {
    display: block;
    width: 100%;
    margin-top: 0.4rem;
    resize: vertical;
    white-space: pre;
  }

  .footer {
    position: sticky;
    bottom: 0;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.3rem 0.6rem;
    margin: 0 -1.2rem -1.2rem;
    padding: 0.7rem 1.2rem;
    border-top: 1px solid var(--line);
    background: var(--card);
  }

  .footer p {
    flex: 1;
  }

  .footer .caution {
    flex-basis: 100%;
    font-size: 0.85rem;
  }

  .footer button {
    flex: none;
  }

  @media (--phone) {
    textarea {
      font-size: 16px;
    }
  }
</style>
