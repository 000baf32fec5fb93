<!-- The card is shown as an image, since in a chat app's browser a long press is the only way to save it. -->
<script lang="ts">
  import { tr } from '../../../i18n/language.svelte';
  import { isInAppBrowser } from '../../../player/browser';
  import Alert from '../../controls/Alert.svelte';
  import { CARD_SIZE, drawCard, type Card } from './card-image';
  import { mockText } from './text';

  let { card }: { card: Card } = $props();

  const text = $derived(tr(mockText));
  const description = $derived([card.title, card.score, card.spotsTitle, ...card.spots].join('. '));
  let image = $state.raw<{ file: File; url: string } | null>(null);
  let problem = $state<'noCard' | 'notShared' | null>(null);

  $effect(() => {
    let url = '';
    let isWanted = true;
    drawCard(card).then(
      (file) => {
        if (!isWanted) return;
        url = URL.createObjectURL(file);
        image = { file, url };
      },
      () => (problem = 'noCard'),
    );
    return () => {
      isWanted = false;
      URL.revokeObjectURL(url);
    };
  });

  async function share(file: File): Promise<void> {
    try {
      await navigator.share({ files: [file], text: card.link });
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!wasCancelled) problem = 'notShared';
    }
  }
</script>

<div class="stack">
  {#if image}
    {const { file, url } = $derived(image)}
    <img src={url} alt={description} width={CARD_SIZE.width} height={CARD_SIZE.height} />
    <div class="row">
      {#if isInAppBrowser}
        <p class="muted">{text.pressToSave}</p>
      {:else}
        <a class="button" href={url} download={file.name}>{text.save}</a>
      {/if}
      {#if navigator.canShare?.({ files: [file] })}
        <button class="button" onclick={() => share(file)}>{text.share}</button>
      {/if}
    </div>
  {/if}
  {#if problem}<Alert message={text[problem]} />{/if}
</div>

<style>
  img {
    width: 100%;
    height: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  .button {
    flex: auto;
  }
</style>
