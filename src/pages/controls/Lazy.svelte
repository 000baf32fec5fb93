<!-- Renders a module's content once it has loaded, or says that it could not be. -->
<script lang="ts" generics="Module">
  import { untrack, type Snippet } from 'svelte';
  import { shellText } from '../shell/text';
  import { tr } from '../../i18n/language.svelte';
  import Alert from './Alert.svelte';

  interface Props {
    /** What it gives without a promise is rendered at once. */
    load: () => Module | Promise<Module>;
    children: Snippet<[Module]>;
    waiting?: Snippet;
  }
  let { load, children, waiting }: Props = $props();

  const loading = untrack(() => load());
</script>

{#await loading}
  {@render waiting?.()}
{:then module}
  {@render children(module)}
{:catch}
  <Alert message={tr(shellText).loadFailed} />
{/await}
