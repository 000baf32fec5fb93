<!-- The fields of a rule to push, which take effect together. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import type { BreakerSpec } from '../../breaker/libraries';
  import { language, tr } from '../../i18n/language.svelte';
  import { layoutOf } from '../../libraries/registry';
  import { Kept } from '../../player/kept.svelte';
  import { parseBreaker } from '../../scenario/parse';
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

  const start = untrack(() => initial);
  const startText = JSON.stringify(start.config);
  // A half-made rule is offered again only as a change to the rule that it began from.
  const kept = new Kept(`rule/${startText}`, v.pipe(v.unknown(), v.transform(parseBreaker)), start);

  const text = $derived(tr(settingsText));
  const draft = $derived(kept.current);
  const isChanged = $derived(JSON.stringify(draft.config) !== startText);

  let confirmButton: HTMLButtonElement;

  function startOver(): void {
    kept.current = start;
    // The pressed button is now disabled, and the keyboard needs a place to go on from.
    confirmButton.focus();
  }

  function confirm(): void {
    if (draft.library === PUSH_RULE_LIBRARY) onconfirm(draft.config);
    kept.current = start;
    onclose();
  }
</script>

<Dialog title={text.pushRule} width="26rem" {onclose}>
  <p class="note"><Rich text={note} /></p>
  {#each layoutOf(draft, language.current).main as field (field)}
    <BreakerField spec={draft} {field} onchange={(spec) => (kept.current = spec)} />
  {/each}
  <div class="row">
    <button class="button primary" bind:this={confirmButton} onclick={confirm}>
      {confirmLabel}
    </button>
    <button class="button quiet" disabled={!isChanged} onclick={startOver}>{text.startOver}</button>
  </div>
</Dialog>
