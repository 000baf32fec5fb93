<script lang="ts">
  import { tr } from '../../i18n/language.svelte';
  import type { Scenario } from '../../scenario/scenario';
  import Dialog from '../controls/Dialog.svelte';
  import ConfigInput from './ConfigInput.svelte';
  import { importText } from './import-text';
  // Loaded with the dialog, so that the first text does not wait for them.
  import './parsers';

  interface Props {
    onopen: (scenario: Scenario) => void;
    onclose: () => void;
    initialFiles?: readonly File[];
  }
  let { onopen, onclose, initialFiles }: Props = $props();
</script>

<Dialog title={tr(importText).title} width="70rem" {onclose}>
  <ConfigInput {onopen} {onclose} {initialFiles} />
</Dialog>
