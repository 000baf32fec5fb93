<!-- An answer to the reader. On a small screen it scrolls itself into view. -->
<script lang="ts">
  import Rich from '../../viz/Rich.svelte';
  import { scrollToAnswer } from './scroll-to-answer';

  interface Props {
    tone: 'good' | 'bad';
    lead?: string;
    text: string;
    /** Does not scroll, since that would move a button that the reader is still pressing. */
    staysPut?: boolean;
  }
  let { tone, lead = '', text, staysPut = false }: Props = $props();
</script>

<p class={tone} data-answer {@attach !staysPut && scrollToAnswer}>
  <b>{lead}</b>
  <Rich {text} />
</p>

<style>
  p {
    padding: 0.4em 0.7em;
    border-left: 3px solid var(--success);
    border-radius: 0 8px 8px 0;
    background: var(--success-soft);
    font-size: 0.96em;
    line-height: 1.4;
    scroll-margin: 0.4rem;
  }

  .bad {
    border-color: var(--slow);
    background: var(--slow-soft);
  }
</style>
