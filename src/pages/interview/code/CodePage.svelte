<script lang="ts">
  import { LAST_STAGE, STAGES } from '../../../course/exercise/stages';
  import { tr } from '../../../i18n/language.svelte';
  import { keepEditorOffline } from '../../../player/editor-files';
  import { keepScroll } from '../../../player/kept-scroll.svelte';
  import { hrefOf, replaceHref, route } from '../../../player/route.svelte';
  import { Runner } from '../../../player/sandbox/runner';
  import Alert from '../../controls/Alert.svelte';
  import Lazy from '../../controls/Lazy.svelte';
  import PageTitle from '../../shell/PageTitle.svelte';
  import Brief from './Brief.svelte';
  import EditorPanel from './EditorPanel.svelte';
  import Result from './Result.svelte';
  import { codeText } from './text';
  import { draft, lastRun, progress } from './work.svelte';

  // The page's policy allows the editor no other way to add its styles.
  const canStyleEditor = 'adoptedStyleSheets' in document;
  const runner = new Runner();
  keepEditorOffline();
  keepScroll();

  let isRunning = $state(false);
  let result: HTMLElement;

  const text = $derived(tr(codeText));
  const wanted = $derived(route.segments.slice(1).join('/'));
  const named = $derived(STAGES.findIndex((_, index) => String(index + 1) === wanted) + 1);
  const stage = $derived(named || Math.min(progress.current.passed + 1, LAST_STAGE));
  const shown = $derived(lastRun.current?.stage === stage ? lastRun.current : null);
  const isEdited = $derived(shown?.source !== draft.code);
  const problem = $derived(shown && 'problem' in shown.outcome ? shown.outcome.problem : null);

  // The address names the stage, so that passing it does not move the page on.
  $effect(() => {
    if (wanted === '' && route.isAt('interview/code')) {
      replaceHref(hrefOf(`interview/code/${stage}`));
    }
  });

  $effect(() => () => runner.close());

  async function run(): Promise<void> {
    if (isRunning) return;
    const request = { source: draft.code, stage };
    isRunning = true;
    const outcome = await runner.run(request);
    isRunning = false;
    lastRun.current = { ...request, outcome };
    if ('report' in outcome && !outcome.report.shown.differs) {
      progress.current = { passed: Math.max(progress.current.passed, request.stage) };
    }
    requestAnimationFrame(() => result?.firstElementChild?.scrollIntoView({ block: 'nearest' }));
  }
</script>

<PageTitle title="{tr(STAGES[stage - 1]).title} · {text.title}" />

{#if wanted && !named}<Alert message={text.noSuchStage(wanted, LAST_STAGE)} />{/if}
<div class="page">
  <Brief {stage} />
  <div class="card editor">
    {#if canStyleEditor}
      <Lazy load={() => import('./code-editor')}>
        {#snippet children({ CodeEditor })}
          <EditorPanel {CodeEditor} {isRunning} fault={isEdited ? null : problem} onrun={run} />
        {/snippet}
      </Lazy>
    {:else}
      <Alert message={text.oldBrowser} />
    {/if}
  </div>
  <!-- It scrolls, so the keyboard has to reach it. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section aria-label={text.result} aria-busy={isRunning} tabindex="0" bind:this={result}>
    <Result outcome={shown?.outcome} {stage} {isEdited} />
  </section>
</div>

<style>
  .page {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(19rem, 23vw, 26rem) minmax(0, 1.3fr) minmax(0, 1fr);
    gap: var(--gap);
    max-width: 125rem;
    height: var(--page-height);
    min-height: 30rem;
    margin: 0 auto;
  }

  .editor,
  section {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
  }

  section {
    position: relative;
    overflow-y: auto;
    border-radius: var(--radius);
    outline-offset: -2px;
  }

  [aria-busy='true'] {
    opacity: 0.6;
  }

  @media (max-width: 1050px) {
    .page {
      grid-template: none / minmax(0, 1fr);
      max-width: 52rem;
      height: auto;
    }

    .editor {
      height: max(20rem, 0.62 * var(--page-height));
    }

    section {
      overflow: visible;
    }
  }
</style>
