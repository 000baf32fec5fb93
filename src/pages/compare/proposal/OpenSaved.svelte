<!-- Opens a comparison that was saved as a file. -->
<script lang="ts">
  import { sidesOf } from '../../../analysis/proposal/proposal';
  import { tr } from '../../../i18n/language.svelte';
  import { navigate } from '../../../player/route.svelte';
  import { openedHref } from '../../../player/run-link';
  import { FileError } from '../../../scenario/file-problems';
  import Alert from '../../controls/Alert.svelte';
  import Problem from '../../controls/Problem.svelte';
  import { proposalText } from './text';

  const MAX_BYTES_PER_CHARACTER = 3;

  const text = $derived(tr(proposalText));
  let picker: HTMLInputElement;
  let refusal = $state.raw<{ words: () => string } | { error: unknown }>();

  async function open(file: File): Promise<void> {
    try {
      const { MAX_FILE_LENGTH: limit, scenarioFromJson } = await import('../../../scenario/file');
      if (file.size > limit * MAX_BYTES_PER_CHARACTER)
        throw new FileError({ code: 'tooLarge', limit });
      const scenario = scenarioFromJson(await file.text());
      refusal = sidesOf(scenario) ? undefined : { words: () => text.notProposal };
      if (!refusal) navigate(openedHref(scenario));
    } catch (error) {
      refusal =
        error instanceof DOMException ? { words: () => text.unreadable(file.name) } : { error };
    }
  }

  async function openPicked(): Promise<void> {
    const file = picker.files?.[0];
    if (file) await open(file);
    // Lets the same file be picked again after it is edited.
    picker.value = '';
  }
</script>

<button class="button" onclick={() => picker.click()}>{text.open}</button>
<input type="file" hidden bind:this={picker} onchange={openPicked} />
{#if refusal}
  <div>
    {#if 'words' in refusal}
      <Alert message={refusal.words()} />
    {:else}
      <Problem error={refusal.error} />
    {/if}
  </div>
{/if}

<style>
  div {
    width: 100%;
  }
</style>
