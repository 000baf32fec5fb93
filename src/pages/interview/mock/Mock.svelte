<script lang="ts">
  import { interviewIdOf } from '../../../course/mock/link';
  import { tr } from '../../../i18n/language.svelte';
  import { route } from '../../../player/route.svelte';
  import Alert from '../../controls/Alert.svelte';
  import Interview from './Interview.svelte';
  import Setup from './Setup.svelte';
  import { setupText } from './text';

  const id = $derived(interviewIdOf(route.params));
  const take = $derived(route.params.take);
</script>

<div class="stack">
  {#if id}
    {#key JSON.stringify([id, take])}<Interview {id} {take} />{/key}
  {:else}
    {#if route.params.seed !== undefined}<Alert message={tr(setupText).badLink} />{/if}
    <Setup />
  {/if}
</div>

<style>
  div {
    max-width: 56rem;
    margin: 0 auto;
  }
</style>
