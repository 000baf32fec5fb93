<script lang="ts">
  import { listText } from './list-text';
  import { tr } from '../../i18n/language.svelte';
  import { resetProgress } from '../../player/progress.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import { singleClick } from '../controls/repeat-clicks';

  const text = $derived(tr(listText));
  let isAsking = $state(false);

  function reset(): void {
    resetProgress();
    isAsking = false;
  }
</script>

<button class="button small" onclick={singleClick(() => (isAsking = true))}>{text.reset}</button>

{#if isAsking}
  <Dialog title={text.reset} width="26rem" onclose={() => (isAsking = false)}>
    <p>{text.resetQuestion}</p>
    <div class="row">
      <button class="button primary" onclick={singleClick(reset)}>{text.resetConfirm}</button>
      <button class="button" onclick={singleClick(() => (isAsking = false))}>{text.cancel}</button>
    </div>
  </Dialog>
{/if}
