<!-- Settings beside the lanes, so that they redraw in view. On a narrow screen it is a sheet. -->
<script lang="ts">
  import { onMount, tick, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { shellText } from '../shell/text';
  import { tr } from '../../i18n/language.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import { singleClick } from '../controls/repeat-clicks';

  interface Props {
    title: string;
    onclose: () => void;
    /** It is given the way to close the panel. */
    content: Snippet<[() => void]>;
  }
  let { title, onclose, content }: Props = $props();

  const id = $props.id();
  const hasRoom = new MediaQuery('min-width: 1100px');
  const opener = document.activeElement as HTMLElement | null;
  let panel = $state<HTMLElement>();

  onMount(() => panel?.focus());

  async function close(): Promise<void> {
    const editButton = document.querySelector<HTMLElement>('[data-edit-lane][aria-expanded=true]');
    onclose();
    await tick();
    // The opener is gone, or disabled, when the last lane was removed or the fourth was added.
    const lastLane = [...document.querySelectorAll<HTMLElement>('[data-edit-lane]')].at(-1);
    [opener, editButton, lastLane]
      .find((each) => each?.isConnected && !each.matches(':disabled'))
      ?.focus();
  }

  function closeOnEscape({ key, target }: KeyboardEvent): void {
    if (key === 'Escape' && panel?.contains(target as Node)) close();
  }
</script>

<svelte:window onkeydown={closeOnEscape} />

{#if hasRoom.current}
  <section class="card stack" aria-labelledby={id} tabindex="-1" bind:this={panel}>
    <div class="row">
      <h2 {id}>{title}</h2>
      <button class="button small" onclick={singleClick(close)}>{tr(shellText).close}</button>
    </div>
    {@render content(close)}
  </section>
{:else}
  <Dialog {title} {onclose} width="26rem">{@render content(close)}</Dialog>
{/if}

<style>
  section {
    position: sticky;
    top: var(--gap);
    flex: none;
    width: 21rem;
    height: var(--page-height);
    overflow-y: auto;
    outline: none;
  }

  section > :global(*) {
    flex-shrink: 0;
  }

  .row {
    justify-content: space-between;
  }
</style>
