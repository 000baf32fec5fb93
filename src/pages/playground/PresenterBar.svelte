<!-- Beside the stage while presenting: a QR code of the run, and the way out. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { presenterText } from '../share/presenter-text';
  import { formatAddress, type Page } from '../../player/address';
  import { tr } from '../../i18n/language.svelte';
  import { preferences } from '../../player/preferences.svelte';
  import { lastParams } from '../../player/last-params.svelte';
  import type { Player } from '../../player/player.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import { singleClick } from '../controls/repeat-clicks';
  import { isLocalLink } from '../share/base-url';
  import { publicLink } from '../share/public-link.svelte';
  import QrCode from '../share/QrCode.svelte';

  let { player, page = 'playground' }: { player: Player; page?: Page } = $props();

  const text = $derived(tr(presenterText));
  const hasStates = $derived(
    [player.scenario, ...player.scenario.lanes].some(({ breakers }) => breakers.length > 0),
  );
  let link = $state('');
  let isEnlarged = $state(false);
  let bar: HTMLElement;

  // The code holds still while the run plays, so that it can be scanned.
  $effect.pre(() => {
    if (!link || !player.playing) link = publicLink(formatAddress(page, lastParams[page]));
  });
  // On the button itself, the focus would make Space leave instead of play.
  $effect(() => {
    bar.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  });

  async function closeEnlarged(): Promise<void> {
    isEnlarged = false;
    await tick();
    bar.focus({ preventScroll: true });
  }

  async function leave(): Promise<void> {
    preferences.presenting = false;
    await tick();
    // On a phone the button is in a menu, which has closed.
    const present = document.querySelector<HTMLElement>('[data-present]');
    (present ?? document.querySelector('main'))?.focus({ preventScroll: true });
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && !isEnlarged && leave()} />

<div class="stack" tabindex="-1" bind:this={bar}>
  <QrCode text={link} label={text.qrLabel}>
    {#if isLocalLink(link)}
      <p class="local" role="note"><b>{text.local}</b> {text.fix}</p>
    {:else}
      <p>{text.scan}</p>
    {/if}
    <button class="button" onclick={singleClick(() => (isEnlarged = true))}>{text.enlarge}</button>
  </QrCode>
  {#if hasStates}<p class="note keys">{text.keys}</p>{/if}
  <button class="button leave" onclick={singleClick(leave)}>
    {text.leave}
  </button>
</div>

<!-- A long run makes a code too dense to scan at the bar's size. -->
{#if isEnlarged}
  <Dialog title={text.qrLabel} width="min(92vw, 100vh - 9rem)" onclose={closeEnlarged}>
    <QrCode text={link} label={text.qrLabel} />
  </Dialog>
{/if}

<style>
  div {
    flex: none;
    width: 10.5rem;
    margin: 0 auto;
    outline: none;
    text-align: center;
  }

  .local {
    padding: 0.4rem 0.5rem;
    border: 1px solid var(--slow);
    border-radius: 9px;
    background: var(--slow-soft);
    font-size: 0.85rem;
    line-height: 1.3;
    text-align: left;
  }

  @media (hover: none) {
    .keys {
      display: none;
    }
  }

  /* With no room beside the run, the code goes below it and the way out above. */
  @media (max-width: 1000px) {
    :global(.presenting main) {
      margin-top: 2.6rem;
    }

    .leave {
      position: absolute;
      top: 0.3rem;
      right: var(--gap);
    }
  }
</style>
