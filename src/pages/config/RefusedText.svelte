<script lang="ts">
  import { language } from '../../i18n/language.svelte';
  import { wordRefusal } from './pasted';
  import Refusal from './Refusal.svelte';

  let { error }: { error: unknown } = $props();
</script>

<Refusal message={wordRefusal(error, language.current)} />
