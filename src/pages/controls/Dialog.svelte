<!-- A modal dialog that is open for as long as it is rendered. On a phone it is a sheet. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { shellText } from '../shell/text';
  import { tr } from '../../i18n/language.svelte';
  import { singleClick } from './repeat-clicks';

  interface Props {
    title: string;
    onclose: () => void;
    width?: string;
    /** On a phone, keeps one height and leaves the top of the page in plain view. */
    low?: boolean;
    /** Shows in place of the title. */
    heading?: Snippet;
    children: Snippet;
  }
  let { title, onclose, width = '36rem', low = false, heading, children }: Props = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;

  $effect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    return () => opener?.focus();
  });

  let wasPressedOnBackdrop = false;

  /** The scrollbar and the backdrop both have the dialog as their target. */
  function isOnBackdrop({ target, clientX: x, clientY: y }: MouseEvent): boolean {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  }

  function closeOnBackdrop(event: MouseEvent): void {
    // A double click on the button that opens the dialog ends on the backdrop.
    const isRepeat = event.detail > 1;
    if (wasPressedOnBackdrop && isOnBackdrop(event) && !isRepeat) onclose();
  }
</script>

<dialog
  bind:this={dialog}
  class={{ low }}
  aria-labelledby={id}
  style:--width={width}
  {onclose}
  onpointerdown={(event) => (wasPressedOnBackdrop = isOnBackdrop(event))}
  onclick={closeOnBackdrop}
>
  <div class="sheet">
    <div class="heading">
      <h2 {id} class={{ 'sr-only': heading }}>{title}</h2>
      {#if heading}<div class="own">{@render heading()}</div>{/if}
      <button class="button small" onclick={singleClick(onclose)}>{tr(shellText).close}</button>
    </div>
    <div class="stack body">{@render children()}</div>
  </div>
</dialog>

<style>
  dialog {
    width: var(--width);
    max-width: calc(100vw - 2rem);
    max-height: 90vh;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--shadow);
    color: inherit;
    overscroll-behavior: contain;
  }

  dialog::backdrop {
    background: rgb(13 18 28 / 40%);
  }

  .heading {
    position: sticky;
    z-index: 2;
    top: 0;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    padding: 0.9rem 1.2rem 0.7rem;
    background: var(--card);
  }

  .heading button {
    flex: none;
  }

  .own {
    flex: auto;
  }

  .body {
    padding: 0.2rem 1.2rem 1.2rem;
  }

  @media (--phone) {
    dialog {
      width: 100%;
      max-width: none;
      max-height: 85vh;
      margin-bottom: 0;
      border-radius: var(--radius) var(--radius) 0 0;
    }

    .low {
      --segment-padding: 0.3rem;
      height: max(58vh, min(85vh, 22rem));
    }

    .low::backdrop {
      background: rgb(13 18 28 / 10%);
    }

    .low .heading {
      gap: 0.5rem;
      padding: 0.6rem 0.8rem;
    }

    .low .body {
      padding-inline: 0.8rem;
    }
  }
</style>
