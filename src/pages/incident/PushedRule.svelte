<!-- Opens a rule that is already on the timeline, to change it. -->
<script lang="ts">
  import { tr } from '../../i18n/language.svelte';
  import { PUSH_RULE_LIBRARY, type PushRuleAction } from '../../scenario/scenario';
  import Lazy from '../controls/Lazy.svelte';
  import { incidentText } from './text';
  import { shownTime } from './typed';

  interface Props {
    action: PushRuleAction;
    onchange: (action: PushRuleAction) => void;
  }
  let { action, onchange }: Props = $props();

  const text = $derived(tr(incidentText));
  let isOpen = $state(false);
</script>

<button class="button small" onclick={() => (isOpen = true)}>{text.actions.pushRule}…</button>

{#if isOpen}
  <Lazy load={() => import('../settings/RuleDialog.svelte')}>
    {#snippet children({ default: RuleDialog })}
      <RuleDialog
        initial={{ name: '', library: PUSH_RULE_LIBRARY, config: action.config }}
        note={text.ruleFrom(shownTime(action.at))}
        confirmLabel={text.saveRule}
        onconfirm={(config) => onchange({ ...action, config })}
        onclose={() => (isOpen = false)}
      />
    {/snippet}
  </Lazy>
{/if}
