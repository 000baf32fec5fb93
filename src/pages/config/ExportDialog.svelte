<!-- The text is always on screen, as WeChat and plain HTTP have no downloads or clipboard. -->
<script lang="ts">
  import type { BreakerSpec } from '../../breaker/libraries';
  import { exportConfigs } from '../../libraries/export';
  import type { ExportedText } from '../../config/exported';
  import { exportText, wordExportNote } from './export-text';
  import { hasSecondTimeout } from './second-timeout';
  import { formatDuration } from '../../i18n/format';
  import { language, tr } from '../../i18n/language.svelte';
  import { scenarioToJson } from '../../scenario/file';
  import type { Guards, Scenario } from '../../scenario/scenario';
  import Problem from '../controls/Problem.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import Segmented from '../controls/Segmented.svelte';
  import { copyField } from '../share/copy-field';

  interface Props {
    scenario: Scenario;
    breaker: BreakerSpec | null;
    guards: Guards;
    onclose: () => void;
  }
  let { scenario, breaker, guards, onclose }: Props = $props();

  type Output = ExportedText & { fileName: string; error?: unknown };

  const text = $derived(tr(exportText));
  const configs = $derived(breaker ? exportConfigs(breaker, guards) : []);
  const hasSecond = $derived(
    scenario.dependencies.some((each) => each.guards === guards && hasSecondTimeout(each)),
  );
  const options = $derived([
    ...configs.map(({ format, label }) => ({ value: format, label })),
    { value: 'scenario', label: text.scenario },
  ]);

  let chosen = $state<string>();
  let copying = $state<'copied' | 'copyByHand'>();
  let box = $state<HTMLTextAreaElement>();

  const format = $derived((options.find(({ value }) => value === chosen) ?? options[0]).value);
  const output = $derived<Output>(configs.find((each) => each.format === format) ?? scenarioFile());

  function scenarioFile(): Output {
    const file = { fileName: 'scenario.json', notes: [] };
    try {
      return { ...file, text: scenarioToJson(scenario) };
    } catch (error) {
      return { ...file, text: '', error };
    }
  }

  function choose(next: string): void {
    chosen = next;
    copying = undefined;
    box?.scrollTo(0, 0);
  }

  async function copy(): Promise<void> {
    copying = box && (await copyField(box)) ? 'copied' : 'copyByHand';
  }

  let downloadUrl = $state<string>();
  $effect(() => {
    const url = URL.createObjectURL(new Blob([output.text], { type: 'application/octet-stream' }));
    downloadUrl = url;
    return () => URL.revokeObjectURL(url);
  });
</script>

<Dialog title={text.title} width="50rem" {onclose}>
  {#if breaker}
    <Segmented label={text.format} {options} value={format} onchange={choose} />
  {:else}
    <p>{text.noBreaker}</p>
  {/if}
  {#if format === 'scenario'}
    <p class="note">{text.aboutScenario}</p>
  {/if}
  {#if format !== 'scenario' && hasSecond && guards.timeout}
    <p class="caveat">{text.secondTimeout(formatDuration(guards.timeout.durationMs))}</p>
  {/if}
  {#each output.notes as note, index (index)}
    <p class="caveat">{wordExportNote(note, language.current)}</p>
  {/each}

  {#if output.error}
    <Problem error={output.error} />
  {:else}
    <textarea
      class="mono"
      aria-label={text.contents}
      readonly
      translate="no"
      value={output.text}
      bind:this={box}></textarea>
    <div class="row">
      <button class="button primary" onclick={copy}>{text.copy}</button>
      <a class="button" href={downloadUrl} download={output.fileName}>{text.download}</a>
      <p role="status">{copying ? text[copying] : ''}</p>
    </div>
    <p class="note">{text.hint}</p>
  {/if}
</Dialog>

<style>
  textarea {
    height: min(26rem, 42vh);
    font-family: var(--mono);
    resize: vertical;
    white-space: pre;
  }

  .caveat {
    padding: 0.35rem 0.7rem;
    border-radius: 8px;
    background: var(--slow-soft);
    overflow-wrap: anywhere;
  }
</style>
