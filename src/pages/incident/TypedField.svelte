<!-- A short field that takes its value on Enter or on leaving, and says why it refuses one. -->
<script lang="ts">
  import { tr } from '../../i18n/language.svelte';
  import { dropClickOfThisPress } from './refused-press';
  import { incidentText } from './text';

  interface Props {
    label: string;
    shown: string;
    inputmode?: 'text' | 'decimal' | 'numeric';
    /** Takes the text, or returns the reason why not. */
    take: (typed: string) => string | void;
    onproblem: (problem: string) => void;
  }
  let { label, shown, inputmode = 'text', take, onproblem }: Props = $props();

  function commit(field: HTMLInputElement): void {
    const typed = field.value;
    const problem = take(typed);
    // The field never shows a value that is not in force. The message quotes what was typed.
    field.value = shown;
    if (problem) dropClickOfThisPress();
    onproblem(problem ? tr(incidentText).refused(label, typed) + problem : '');
  }
</script>

<input
  type="text"
  {inputmode}
  aria-label={label}
  autocomplete="off"
  autocapitalize="off"
  spellcheck="false"
  value={shown}
  onfocus={(event) => event.currentTarget.select()}
  onchange={(event) => commit(event.currentTarget)}
/>

<style>
  input[type='text'] {
    width: var(--field-width, 100%);
    padding-inline: 0.4rem;
    border-color: var(--line);
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
