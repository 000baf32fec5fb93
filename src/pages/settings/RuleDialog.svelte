<!-- The fields of a rule to push, which take effect together. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { BreakerSpec } from '../../breaker/libraries';
  import { language, tr } from '../../i18n/language.svelte';
  import { layoutOf } from '../../libraries/registry';
  import { PUSH_RULE_LIBRARY, type PushRuleAction } from '../../scenario/scenario';
  import Rich from '../../viz/Rich.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import { settingsText } from './breaker-text';
  import BreakerField from './BreakerField.svelte';

  interface Props {
    initial: BreakerSpec;
    note: string;
    confirmLabel: string;
    onconfirm: (config: PushRuleAction['config']) => void;
    onclose: () => void;
  }
  let { initial, note, confirmLabel, onconfirm, onclose }: Props = $props();

  let draft = $state.raw(untrack(() => initial));

  function confirm(): void {
    if (draft.library === PUSH_RULE_LIBRARY) onconfirm(draft.config);
    onclose();
  }
</script>

<Dialog title={tr(settingsText).pushRule} width="26rem" {onclose}>
  <p class="note"><Rich text={note} /></p>
  {#each layoutOf(draft, language.current).main as field (field)}
    <BreakerField spec={draft} {field} onchange={(spec) => (draft = spec)} />
  {/each}
  <button class="button primary" onclick={confirm}>{confirmLabel}</button>
</Dialog>
