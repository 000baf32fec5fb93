<!-- The dialogs that the playground loads on demand. -->
<script lang="ts" module>
  export type Tool = 'import' | 'export' | 'race';
</script>

<script lang="ts">
  import { playgroundText } from './text';
  import { tr } from '../../i18n/language.svelte';
  import { navigate } from '../../player/route.svelte';
  import { openedHref } from '../../player/run-link';
  import type { UrlRun } from '../../player/url-run.svelte';
  import { breakerIndexOf } from '../../scenario/edits';
  import type { Scenario } from '../../scenario/scenario';
  import Dialog from '../controls/Dialog.svelte';
  import Lazy from '../controls/Lazy.svelte';

  interface Props {
    tool: Tool;
    urlRun: UrlRun;
    /** What was dropped on the page. */
    files?: readonly File[];
    onclose: () => void;
  }
  let { tool, urlRun, files, onclose }: Props = $props();

  const { scenario, focus } = $derived(urlRun.player);

  function open(imported: Scenario): void {
    if (imported.lanes.length > 0) navigate(openedHref(imported));
    else urlRun.open(imported);
    onclose();
  }
</script>

{#if tool === 'import'}
  <Lazy load={() => import('../config/ImportDialog.svelte')}>
    {#snippet children({ default: ImportDialog })}<ImportDialog
        onopen={open}
        {onclose}
        initialFiles={files}
      />{/snippet}
  </Lazy>
{:else if tool === 'export'}
  {const breaker = $derived(scenario.breakers[breakerIndexOf(scenario, focus)] ?? null)}
  <Lazy load={() => import('../config/ExportDialog.svelte')}>
    {#snippet children({ default: ExportDialog })}
      <ExportDialog {scenario} {breaker} guards={scenario.dependencies[focus].guards} {onclose} />
    {/snippet}
  </Lazy>
{:else}
  <Dialog title={tr(playgroundText).race} width="62rem" {onclose}>
    <Lazy load={() => import('../../viz/CasRace.svelte')}>
      {#snippet children({ default: CasRace })}<CasRace />{/snippet}
    </Lazy>
  </Dialog>
{/if}
