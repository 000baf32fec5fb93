<!-- A text box with line numbers, since every warning and error names a line. -->
<script lang="ts">
  import { ConfigError } from '../../config/problems';
  import { isOversized } from './sizes';
  import { importText } from './import-text';
  import { tr } from '../../i18n/language.svelte';

  interface Props {
    value: string;
    label?: string;
    formats?: string;
    oninput: (event: Event) => void;
    /** Called just before an edit that leaves nothing of the text. */
    onreplace: () => void;
    /** With this, a paste over the limit is kept out of the box, which would take seconds to lay it out. */
    onrefuse?: (error: ConfigError) => void;
  }
  let { value = $bindable(), label, formats, oninput, onreplace, onrefuse }: Props = $props();

  const MOST_NUMBERS = 20_000;
  const id = $props.id();
  const text = $derived(tr(importText));
  const lineCount = $derived(value.split(/\r\n?|\n/, MOST_NUMBERS).length);
  const numbers = $derived(Array.from({ length: lineCount }, (_, index) => index + 1).join('\n'));

  let area: HTMLTextAreaElement;
  let scrolled = $state(0);

  function noticeReplacement(): void {
    const rest = area.value.slice(0, area.selectionStart) + area.value.slice(area.selectionEnd);
    if (rest.trim() === '') onreplace();
  }

  function refuseOversized(event: ClipboardEvent): void {
    if (!onrefuse || !isOversized(event.clipboardData?.getData('text') ?? '')) return;
    event.preventDefault();
    onrefuse(new ConfigError({ code: 'tooLarge' }));
  }

  export function focus(): void {
    area.focus();
  }
</script>

<div>
  <label for={id}>{label ?? text.paste}</label>
  <p class="note" id="{id}-formats">{formats ?? text.formats}</p>
  <div class="box" style:--digits={Math.max(2, String(lineCount).length)}>
    <div class="gutter" aria-hidden="true">
      <div style:margin-top="{-scrolled}px">{numbers}</div>
    </div>
    <textarea
      {id}
      rows="7"
      aria-describedby="{id}-formats"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      translate="no"
      bind:this={area}
      bind:value
      {oninput}
      onpaste={refuseOversized}
      onbeforeinput={noticeReplacement}
      onscroll={() => (scrolled = area.scrollTop)}></textarea>
  </div>
</div>

<style>
  label {
    font-weight: 600;
  }

  .box {
    position: relative;
    margin-top: 0.4rem;
    font: 13px / 19px var(--mono);
    white-space: nowrap;
  }

  textarea {
    display: block;
    width: 100%;
    padding: 5px 8px 5px calc(var(--digits) * 1ch + 20px);
    resize: vertical;
    white-space: pre;
  }

  .gutter {
    position: absolute;
    top: 1px;
    bottom: 1px;
    left: 1px;
    width: calc(var(--digits) * 1ch + 12px);
    padding: 5px 6px;
    overflow: hidden;
    border-radius: 7px 0 0 7px;
    background: var(--well);
    color: var(--muted);
    text-align: right;
    white-space: pre;
    pointer-events: none;
  }

  @media (--phone) {
    .box {
      font-size: 16px;
    }
  }
</style>
