<script lang="ts">
  import { untrack } from 'svelte';
  import { tr } from '../../../i18n/language.svelte';
  import type { Problem } from '../../../player/sandbox/problem';
  import { singleClick } from '../../controls/repeat-clicks';
  import type { CodeEditor as Editor } from './code-editor';
  import { codeText } from './text';
  import { draft } from './work.svelte';

  interface Props {
    CodeEditor: typeof Editor;
    isRunning: boolean;
    fault: Problem | null;
    onrun: () => void;
  }
  let { CodeEditor, isRunning, fault, onrun }: Props = $props();

  let editor = $state.raw<Editor>();

  const text = $derived(tr(codeText));

  function mount(host: HTMLElement): () => void {
    const made = new CodeEditor(host, {
      code: draft.code,
      onchange: (code) => (draft.code = code),
      onrun: () => onrun(),
    });
    editor = made;
    return () => made.destroy();
  }

  function startOverOrBringBack(): void {
    if (draft.setAside) draft.code = draft.setAside;
    else draft.startOver();
  }

  $effect(() => editor?.setLabel(text.editor));
  $effect(() => editor?.replace(draft.code));
  $effect(() => editor?.markLine(fault?.line));
</script>

<div class="host" {@attach (host) => untrack(() => mount(host))}></div>
<div class="row">
  <button class="button primary" aria-disabled={isRunning} onclick={onrun}>
    {isRunning ? text.running : text.run}
  </button>
  <button class="button quiet" onclick={() => editor?.undo()}>{text.undo}</button>
  <button class="button quiet" onclick={singleClick(startOverOrBringBack)}>
    {draft.setAside ? text.bringBack : text.startOver}
  </button>
  <p class="note">
    {#if draft.isSaved}{text.saved}{:else}<strong role="alert">{text.notSaved}</strong>{/if}
    <span class="keys">{text.keys}</span>
  </p>
</div>

<style>
  .host {
    flex: auto;
    min-height: 0;
    margin-left: -0.4rem;
  }

  .row {
    gap: 0.1rem;
  }

  .primary {
    min-width: 6.5rem;
  }

  .quiet {
    padding-inline: 0.6rem;
  }

  .note {
    flex: 1 1 5rem;
    line-height: 1.25;
    text-align: right;
  }

  .keys {
    display: block;
  }

  strong {
    color: var(--failure);
  }

  @media (--phone) {
    .keys {
      display: none;
    }

    .host {
      font-size: 13px;
    }
  }

  /* Below 16px, iOS zooms the page when a field takes the focus. */
  @supports (-webkit-touch-callout: none) {
    .host {
      font-size: 16px;
    }
  }
</style>
