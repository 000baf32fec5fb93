<!-- Asks where the app is published, when links made here would work for nobody else. -->
<script lang="ts">
  import { tr } from '../../i18n/language.svelte';
  import Alert from '../controls/Alert.svelte';
  import { baseOf, isLocalLink } from './base-url';
  import { publicBase } from './public-link.svelte';
  import { shareText } from './text';

  const text = $derived(tr(shareText));
  const base = $derived(baseOf(publicBase.typed));
  const isRefused = $derived(publicBase.typed.trim() !== '' && !base);
  const isPublic = $derived(Boolean(base && !isLocalLink(base)));

  let isTyping = $state(false);
</script>

<div class={['stack', { isPublic }]}>
  <p>{isPublic ? text.published : text.local}</p>
  <input
    type="text"
    inputmode="url"
    aria-label={text.base}
    placeholder="https://example.org/breaker-lab/"
    bind:value={publicBase.typed}
    oninput={() => (isTyping = true)}
    onchange={() => (isTyping = false)}
  />
  {#if isRefused && !isTyping}<Alert message={text.badBase} />{/if}
</div>

<style>
  div {
    gap: 0.3rem;
    padding: 0.5rem 0.7rem;
    border-radius: 9px;
    background: var(--slow-soft);
    font-size: 0.88rem;
  }

  .isPublic {
    background: var(--well);
  }
</style>
