<!-- Why a link, a file or an edit was refused. The words for that load only when one is. -->
<script lang="ts">
  import Lazy from './Lazy.svelte';

  let { error, ondismiss }: { error: unknown; ondismiss?: () => void } = $props();
</script>

<Lazy load={() => import('./WordedProblem.svelte')}>
  {#snippet children({ default: WordedProblem })}<WordedProblem {error} {ondismiss} />{/snippet}
</Lazy>
