<!-- The comparison as a link, as Markdown and as a file. -->
<script lang="ts">
  import { language, tr } from '../../../i18n/language.svelte';
  import { formatAddress } from '../../../player/address';
  import { isInAppBrowser } from '../../../player/browser';
  import type { Figures } from '../../../player/proposal-runs.svelte';
  import { hrefOf } from '../../../player/route.svelte';
  import { encodeLink } from '../../../scenario/link';
  import type { Scenario } from '../../../scenario/scenario';
  import Problem from '../../controls/Problem.svelte';
  import { singleClick } from '../../controls/repeat-clicks';
  import { copyField } from '../../share/copy-field';
  import CopyLine from '../../share/CopyLine.svelte';
  import LocalAddress from '../../share/LocalAddress.svelte';
  import { isLocalAddress, publicLink } from '../../share/public-link.svelte';
  import { shareText } from '../../share/text';
  import type { Change } from './change';
  import { markdownOf } from './markdown';
  import OpenSaved from './OpenSaved.svelte';
  import { proposalText } from './text';

  interface Props {
    scenario: Scenario;
    dependency: number;
    figures: Figures;
    change: Change;
    assumptions: readonly string[];
  }
  let { scenario, dependency, figures, change, assumptions }: Props = $props();

  const text = $derived(tr(proposalText));
  const params = $derived({
    dependency: dependency > 0 ? String(dependency) : undefined,
    s: encodeLink(scenario, 0),
  });
  const link = $derived(publicLink(formatAddress('compare/proposal', params)));
  const markdown = $derived.by(() => {
    const { incident, hardOutage, quietDay } = figures;
    if (!incident || !hardOutage || !quietDay) return '';
    const report = { figures: { incident, hardOutage, quietDay }, change, assumptions, link };
    return markdownOf(report, language.current);
  });

  let box: HTMLTextAreaElement;
  let copying = $state.raw<{ markdown: string; isDone: boolean }>();

  async function copy(): Promise<void> {
    copying = { markdown, isDone: await copyField(box) };
  }

  let saveError = $state.raw<unknown>();

  async function save(): Promise<void> {
    try {
      const { scenarioToJson } = await import('../../../scenario/file');
      const file = new Blob([scenarioToJson(scenario)], { type: 'application/octet-stream' });
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement('a'), { href, download: 'comparison.json' }).click();
    } catch (error) {
      saveError = error;
    }
  }
</script>

<section class="card stack">
  <h2>{text.forReview}</h2>
  {#if isLocalAddress}<LocalAddress />{/if}
  <textarea
    aria-label={text.markdown}
    placeholder={text.working}
    rows="7"
    readonly
    translate="no"
    value={markdown}
    bind:this={box}></textarea>
  <div class="row">
    <button class="button primary" disabled={!markdown} onclick={copy}>{text.copyMarkdown}</button>
    <p class="note" aria-live="polite">
      {#if copying?.markdown === markdown}
        <strong>{copying.isDone ? tr(shareText).copied : tr(shareText).notCopied}</strong>
      {/if}
    </p>
  </div>
  <CopyLine label={text.link} action={text.copyLink} value={link} note={text.privacy} />
  <div class="row">
    {#if !isInAppBrowser}<button class="button" onclick={singleClick(save)}>
        {text.save}
      </button>{/if}
    <OpenSaved />
    <a class="button" href={hrefOf('compare', params)}>{text.watch}</a>
  </div>
  {#if saveError}<Problem error={saveError} />{/if}
</section>

<style>
  textarea {
    flex: auto;
    font-family: var(--mono);
    resize: vertical;
  }
</style>
