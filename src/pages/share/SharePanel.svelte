<!-- The link, with the other ways to share folded beneath it. It is not modal. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { formatClock } from '../../i18n/format';
  import { shareText } from './text';
  import { shellText } from '../shell/text';
  import { formatAddress, type Params } from '../../player/address';
  import { updateAddress } from '../../player/address-saver.svelte';
  import { tr } from '../../i18n/language.svelte';
  import { route } from '../../player/route.svelte';
  import { sharing } from '../../player/share.svelte';
  import { runParams } from '../../player/run-link';
  import Problem from '../controls/Problem.svelte';
  import Fold from '../controls/Fold.svelte';
  import Lazy from '../controls/Lazy.svelte';
  import { singleClick } from '../controls/repeat-clicks';
  import OfflineNotice from '../shell/OfflineNotice.svelte';
  import CopyLine from './CopyLine.svelte';
  import LinkWords from './LinkWords.svelte';
  import LocalAddress from './LocalAddress.svelte';
  import OpenLink from './OpenLink.svelte';
  import { isLocalAddress, publicLink } from './public-link.svelte';

  let { onclose }: { onclose: () => void } = $props();

  updateAddress();

  const id = $props.id();
  const openedOn = route.page;
  const wide = new MediaQuery('min-width: 1001px');

  const text = $derived(tr(shareText));
  const player = $derived(sharing.run?.player);
  const isLesson = $derived(route.page === 'learn' && route.segments.length > 0);
  /** Beside a run it stays open, so that the moment can be chosen with the link in view. */
  const isDocked = $derived(wide.current && (player !== undefined || isLesson));
  const path = $derived(
    sharing.run?.page ?? [route.page ?? 'playground', ...route.segments].join('/'),
  );

  let pausedAt: number | undefined;
  /** The link holds still while the run plays. */
  const playhead = $derived.by(() => {
    if (pausedAt === undefined || !player?.playing) pausedAt = player?.linkedMoment ?? 0;
    return pausedAt;
  });
  const shared = $derived.by((): { params: Params; error?: unknown } => {
    if (!player) return { params: { ...route.params, lang: undefined } };
    try {
      return { params: runParams({ scenario: player.scenario, focus: player.focus, playhead }) };
    } catch (error) {
      return { params: {}, error };
    }
  });
  const link = $derived(publicLink(formatAddress(path, shared.params)));

  let panel: HTMLElement;
  let isTabbing = false;
  let linkLine = $state<CopyLine>();

  /** Words typed here change the link, so the copy follows them. */
  async function copyAgain(): Promise<void> {
    await tick();
    await linkLine?.copyAgain();
  }

  $effect(() => {
    const opener = document.activeElement as HTMLElement | null;
    void untrack(() => linkLine?.copy());
    return () => {
      if (document.activeElement === document.body) opener?.focus({ preventScroll: true });
    };
  });

  // Share may be pressed before the page's run has loaded.
  $effect(() => {
    const loaded = player;
    untrack(() => loaded?.pause());
  });

  $effect(() => {
    if (route.page !== openedOn) onclose();
  });

  // The playground's sidebar and a lesson's words can be covered. Other runs fill the page.
  $effect(() => {
    const { classList } = document.documentElement;
    classList.toggle('beside-share', isDocked && !isLesson && path !== 'playground');
    return () => classList.remove('beside-share');
  });

  /** Tab can reach what lies beneath the panel. */
  function covers(element: Element): boolean {
    const { x, y, width, height } = element.getBoundingClientRect();
    return panel.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  }

  function onkeydown({ key }: KeyboardEvent): void {
    isTabbing = key === 'Tab';
    if (key === 'Escape') onclose();
  }

  function closeIfOutside({ target }: Event): void {
    if (panel.contains(target as Node)) return;
    if (!isDocked || (isTabbing && covers(target as Element))) onclose();
  }
</script>

<svelte:window
  onpointerdown={closeIfOutside}
  onfocusin={closeIfOutside}
  {onkeydown}
  onkeyup={() => (isTabbing = false)}
/>

<div
  class={['card stack', { isDocked, isLesson }]}
  role="dialog"
  aria-labelledby={id}
  tabindex="-1"
  bind:this={panel}
>
  <div class="heading">
    <h2 {id}>{player ? text.heading : text.pageHeading}</h2>
    <button class="button small" onclick={singleClick(onclose)}>{tr(shellText).close}</button>
  </div>

  {#if shared.error}
    <Problem error={shared.error} />
  {:else}
    <CopyLine
      bind:this={linkLine}
      label={text.link}
      action={text.copy}
      value={link}
      note={player && text.opensPaused(formatClock(playhead))}
    />
  {/if}
  {#if isLocalAddress}<div oninput={copyAgain}><LocalAddress /></div>{/if}

  <div>
    {#if !shared.error}
      <Fold title={text.qr}>
        <Lazy load={() => import('./QrCode.svelte')}>
          {#snippet children({ default: QrCode })}
            <div class="qr"><QrCode text={link} label={text.qrLabel} /></div>
          {/snippet}
        </Lazy>
      </Fold>
    {/if}
    {#if player}
      <Fold title={text.words}>
        <div class="stack" oninput={copyAgain} onchange={copyAgain}>
          <LinkWords
            words={player.scenario}
            onchange={(changes) => player.show({ ...player.scenario, ...changes })}
          />
        </div>
      </Fold>
    {/if}
    {#if isLesson}
      <Fold title={text.embed}>
        <Lazy load={() => import('./StepEmbedOptions.svelte')}>
          {#snippet children({ default: Options })}<Options {path} />{/snippet}
        </Lazy>
      </Fold>
    {:else if player && !shared.error}
      <Fold title={text.embed}>
        <Lazy load={() => import('./EmbedOptions.svelte')}>
          {#snippet children({ default: Options })}
            <Options
              subject={{ scenario: player.scenario, offerFor: player.focus }}
              {path}
              params={shared.params}
            />
          {/snippet}
        </Lazy>
      </Fold>
    {/if}
    <Fold title={text.paste}><OpenLink onopen={onclose} /></Fold>
  </div>
  <OfflineNotice />
</div>

<style>
  .card {
    --top: calc(var(--header-height) + var(--gap));
    position: fixed;
    z-index: 8;
    top: var(--top);
    right: var(--gap);
    gap: 0.5rem;
    width: 24rem;
    max-height: calc(100% - var(--top) - var(--gap));
    padding: 0.7rem 0.85rem 0.2rem;
    overflow-y: auto;
    overscroll-behavior: contain;
    box-shadow: var(--shadow);
    outline: none;
    scrollbar-width: thin;
  }

  .isDocked {
    right: auto;
    left: var(--gap);
    width: 22rem;
    height: 100%;
  }

  .isDocked.isLesson {
    width: clamp(21rem, 31vw, 32rem);
  }

  :global(.beside-share main) {
    margin-left: calc(22rem + var(--gap));
  }

  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4rem;
  }

  .qr {
    width: 16rem;
    max-width: 100%;
    margin: auto;
  }

  @media (--phone) {
    .card {
      --bottom: var(--bottom-bar-height);
      inset: auto 0 var(--bottom);
      width: auto;
      max-height: calc(100% - var(--top) - var(--bottom));
      border-radius: var(--radius) var(--radius) 0 0;
    }
  }
</style>
