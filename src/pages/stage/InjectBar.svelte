<!-- The send buttons and the service's modes. -->
<script lang="ts">
  import { stageText } from './text';
  import { tr } from '../../i18n/language.svelte';
  import type { Player } from '../../player/player.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import Lazy from '../controls/Lazy.svelte';
  import CommandButton from './CommandButton.svelte';
  import { keyboard } from './keyboard.svelte';
  import ServiceModes from './ServiceModes.svelte';

  interface Props {
    player: Player;
    /** On a phone, keeps the send buttons at the foot of the screen. */
    docked?: boolean;
    invites?: boolean;
    /** Opens the page's own menu, which then has the other commands and the service's modes. */
    onmenu?: () => void;
  }
  let { player, docked = false, invites = false, onmenu }: Props = $props();

  const text = $derived(tr(stageText));
  const showsKeys = $derived(keyboard.player === player);

  let isOpen = $state(false);
  let more = $state<HTMLElement>();
  let moreButton = $state<HTMLElement>();

  function closeIfOutside({ target }: Event): void {
    if (isOpen && !more?.contains(target as Node)) isOpen = false;
  }

  /** The menu grows as its commands load, and may do so past the foot of the screen. */
  function keepInView(menu: HTMLElement): () => void {
    const observer = new ResizeObserver(() => menu.scrollIntoView({ block: 'nearest' }));
    observer.observe(menu);
    return () => observer.disconnect();
  }

  function closeOnEscape({ key }: KeyboardEvent): void {
    if (!isOpen || key !== 'Escape') return;
    isOpen = false;
    moreButton?.focus();
  }
</script>

<svelte:window
  onpointerdown={closeIfOutside}
  onfocusin={closeIfOutside}
  onkeydown={closeOnEscape}
/>

<div class="bar">
  <div class={['send', { docked }]}>
    <CommandButton {player} name="success" showsKey={showsKeys} />
    <CommandButton {player} name="failure" showsKey={showsKeys} {invites} />
    <CommandButton {player} name="slow" showsKey={showsKeys} />
    {#if onmenu}
      <IconButton icon="more" label={text.more} opensDialog onclick={onmenu} />
    {:else}
      <div class="more" bind:this={more}>
        <button
          class="button"
          disabled={player.isAsking}
          aria-expanded={isOpen}
          bind:this={moreButton}
          onclick={() => (isOpen = !isOpen)}
        >
          {text.more}
        </button>
        {#if isOpen}
          <div class="menu card stack" {@attach keepInView}>
            <Lazy load={() => import('./MoreCommands.svelte')}>
              {#snippet children({ default: MoreCommands })}<MoreCommands
                  {player}
                  {showsKeys}
                />{/snippet}
            </Lazy>
          </div>
        {/if}
      </div>
      {#if !isOpen}
        <div class="undo"><CommandButton {player} name="undo" showsKey={false} /></div>
      {/if}{/if}
  </div>
  {#if !onmenu}<ServiceModes {player} />{/if}
</div>

<style>
  .bar,
  .send {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }

  .bar {
    flex-wrap: wrap;
    justify-content: space-between;
  }

  .send {
    position: relative;
    flex-wrap: wrap;
  }

  [aria-expanded]::after {
    border: 4px solid transparent;
    border-top: 5px solid;
    border-bottom: 0;
    content: '';
  }

  .menu {
    position: absolute;
    z-index: 5;
    top: calc(100% + 4px);
    right: 0;
    gap: 0.45rem;
    width: min(31rem, 100%);
    box-shadow: var(--shadow);
  }

  @media (--phone) {
    .send {
      display: grid;
      grid-template-columns: repeat(3, minmax(0, 1fr)) auto;
      align-items: stretch;
      gap: 0.3rem;
      width: 100%;
      min-height: 40px;
    }

    .more {
      display: grid;
    }

    .undo {
      display: none;
    }

    [aria-expanded] {
      padding-inline: 0.4rem;
      font-size: 0.88rem;
    }

    .docked {
      position: fixed;
      z-index: 4;
      bottom: var(--bottom-bar-height, 0);
      left: 0;
      padding: 0.5rem;
      border-top: 1px solid var(--line);
      background: var(--card);
    }

    .docked .menu {
      top: auto;
      bottom: 100%;
      max-height: calc(var(--screen-height) - var(--bottom-bar-height) - 100%);
      overflow-y: auto;
    }
  }
</style>
